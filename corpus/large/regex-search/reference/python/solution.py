"""A pattern becomes a matcher: a function that yields each state in which it can end, in backtracking order."""

import math
import string
from collections.abc import Callable, Iterator
from typing import NamedTuple

ASCII = {chr(code) for code in range(128)}
WORD = set(string.ascii_letters + string.digits + "_")
CLASSES = {"d": set(string.digits), "w": WORD, "s": set(" \t\n\r")}
CONTROLS = {"n": "\n", "t": "\t"}
QUANTIFIERS = {"*": (0, math.inf), "+": (1, math.inf), "?": (0, 1)}


class State(NamedTuple):
    text: str
    at: int
    groups: dict[int, tuple[int, int]]


Matcher = Callable[[State], Iterator[State]]


def at_boundary(state: State) -> bool:
    before = state.text[: state.at][-1:]
    after = state.text[state.at :][:1]
    return (before in WORD) != (after in WORD)


ANCHORS: dict[str, Callable[[State], bool]] = {
    "^": lambda state: state.at == 0,
    "$": lambda state: state.text[state.at :] in ("", "\n"),
    "\\A": lambda state: state.at == 0,
    "\\Z": lambda state: state.at == len(state.text),
    "\\b": at_boundary,
    "\\B": lambda state: not at_boundary(state),
}


def condition(holds: Callable[[State], bool]) -> Matcher:
    def match(state: State) -> Iterator[State]:
        if holds(state):
            yield state

    return match


def one_of(characters: set[str]) -> Matcher:
    def match(state: State) -> Iterator[State]:
        if state.text[state.at : state.at + 1] in characters:
            yield state._replace(at=state.at + 1)

    return match


def sequence(parts: list[Matcher]) -> Matcher:
    def match(state: State, index: int = 0) -> Iterator[State]:
        if index == len(parts):
            yield state
            return
        for after in parts[index](state):
            yield from match(after, index + 1)

    return match


def either(alternatives: list[Matcher]) -> Matcher:
    def match(state: State) -> Iterator[State]:
        for alternative in alternatives:
            yield from alternative(state)

    return match


def capture(number: int, body: Matcher) -> Matcher:
    def match(state: State) -> Iterator[State]:
        for after in body(state):
            yield after._replace(groups=after.groups | {number: (state.at, after.at)})

    return match


def lookahead(body: Matcher) -> Matcher:
    def match(state: State) -> Iterator[State]:
        after = next(body(state), None)
        if after is not None:
            yield after._replace(at=state.at)

    return match


def backreference(number: int) -> Matcher:
    def match(state: State) -> Iterator[State]:
        if number in state.groups:
            start, end = state.groups[number]
            if state.text.startswith(state.text[start:end], state.at):
                yield state._replace(at=state.at + end - start)

    return match


def repeat(body: Matcher, least: int, most: float, lazy: bool) -> Matcher:
    def match(state: State, count: int = 0) -> Iterator[State]:
        enough = count >= least
        if enough and lazy:
            yield state
        if count < most:
            for after in body(state):
                yield from match(after, count + 1)
        if enough and not lazy:
            yield state

    return match


class Parser:
    def __init__(self, pattern: str) -> None:
        self.rest = pattern
        self.groups = 0

    def accept(self, prefix: str) -> bool:
        present = self.rest.startswith(prefix)
        self.rest = self.rest.removeprefix(prefix)
        return present

    def take(self) -> str:
        character = self.rest[0]
        self.rest = self.rest[1:]
        return character

    def alternation(self) -> Matcher:
        """Reads up to and including the closing parenthesis, or to the end."""
        alternatives: list[list[Matcher]] = [[]]
        while self.rest and not self.accept(")"):
            if self.accept("|"):
                alternatives.append([])
            else:
                alternatives[-1].append(self.quantified(self.atom()))
        return either([sequence(parts) for parts in alternatives])

    def quantified(self, body: Matcher) -> Matcher:
        if self.rest[:1] in QUANTIFIERS:
            least, most = QUANTIFIERS[self.take()]
        elif self.accept("{"):
            bounds, _, self.rest = self.rest.partition("}")
            numbers = bounds.split(",")
            least = int(numbers[0] or 0)
            most = float(numbers[-1] or math.inf)
        else:
            return body
        return repeat(body, least, most, self.accept("?"))

    def atom(self) -> Matcher:
        for spelling, holds in ANCHORS.items():
            if self.accept(spelling):
                return condition(holds)
        for number in range(1, 10):
            if self.accept(f"\\{number}"):
                return backreference(number)
        if self.accept("("):
            return self.group()
        if self.accept("[^"):
            return one_of(ASCII - self.listed())
        if self.accept("["):
            return one_of(self.listed())
        if self.accept("."):
            return one_of(ASCII - {"\n"})
        return one_of(self.characters())

    def group(self) -> Matcher:
        if self.accept("?:"):
            return self.alternation()
        if self.accept("?="):
            return lookahead(self.alternation())
        if self.accept("?!"):
            body = self.alternation()
            return condition(lambda state: next(body(state), None) is None)
        self.groups += 1
        return capture(self.groups, self.alternation())

    def characters(self) -> set[str]:
        """What one character or one escape stands for."""
        if not self.accept("\\"):
            return {self.take()}
        letter = self.take()
        if letter in CLASSES:
            return CLASSES[letter]
        if letter.lower() in CLASSES:
            return ASCII - CLASSES[letter.lower()]
        return {CONTROLS.get(letter, letter)}

    def listed(self) -> set[str]:
        members: set[str] = set()
        while not members or not self.accept("]"):
            item = self.characters()
            if not self.rest.startswith("-]") and self.accept("-"):
                [low] = item
                [high] = self.characters()
                item = {character for character in ASCII if low <= character <= high}
            members |= item
        return members


def regex_search(pattern: str, text: str) -> list[int]:
    parser = Parser(pattern)
    matcher = capture(0, parser.alternation())
    for start in range(len(text) + 1):
        state = next(matcher(State(text, start, {})), None)
        if state is not None:
            spans: list[int] = []
            for number in range(parser.groups + 1):
                spans.extend(state.groups.get(number, (-1, -1)))
            return spans
    return []
