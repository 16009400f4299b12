"""Expressions and blocks are parsed into functions of the variables. None stands for undefined."""

import operator
import re
from collections.abc import Callable
from typing import Any

Scope = dict[str, Any]
Expression = Callable[[Scope], Any]
Block = Callable[[Scope], str]

TOKEN = re.compile(r"""'[^']*'|"[^"]*"|loop\.\w+|\w+|//|[=!<>]=|\S""")
CLOSERS = {"{{": "}}", "{%": "%}", "{#": "#}"}
END = "end of template"


def show(value: Any) -> str:
    return "" if value is None else str(value)


def join(items: Any, separator: str = "") -> str:
    return separator.join(map(show, items))


FILTERS: dict[str, Callable[..., Any]] = {
    "upper": str.upper,
    "lower": str.lower,
    "capitalize": str.capitalize,
    "trim": str.strip,
    "replace": str.replace,
    "length": len,
    "first": lambda items: next(iter(items), None),
    "last": lambda items: next(reversed(items), None),
    "join": join,
    "sort": sorted,
    "sum": sum,
    "abs": abs,
    "default": lambda value, fallback: fallback if value is None else value,
}
TESTS = {
    "defined": lambda value: value is not None,
    "odd": lambda value: value % 2 == 1,
    "even": lambda value: value % 2 == 0,
}
LEVELS = [
    {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"~": lambda left, right: show(left) + show(right)},
    {"*": operator.mul, "//": operator.floordiv, "%": operator.mod},
]


def constant(value: Any) -> Expression:
    return lambda scope: value


def apply(function: Callable[..., Any], *operands: Expression) -> Expression:
    return lambda scope: function(*[operand(scope) for operand in operands])


def choose(condition: Expression, then: Expression, otherwise: Expression) -> Expression:
    return lambda scope: then(scope) if condition(scope) else otherwise(scope)


class Tag:
    def __init__(self, content: str) -> None:
        self.tokens = [*TOKEN.findall(content), END]

    def take(self) -> str:
        return self.tokens.pop(0)

    def accept(self, token: str) -> bool:
        if self.tokens[0] != token:
            return False
        self.take()
        return True

    def listed(self, closer: str) -> list[Expression]:
        items = []
        while not self.accept(closer):
            items.append(self.expression())
            self.accept(",")
        return items

    def expression(self) -> Expression:
        value = self.disjunction()
        if not self.accept("if"):
            return value
        condition = self.disjunction()
        self.accept("else")
        return choose(condition, value, self.expression())

    def disjunction(self) -> Expression:
        left = self.conjunction()
        while self.accept("or"):
            left = choose(left, left, self.conjunction())
        return left

    def conjunction(self) -> Expression:
        left = self.negation()
        while self.accept("and"):
            left = choose(left, self.negation(), left)
        return left

    def negation(self) -> Expression:
        if self.accept("not"):
            return apply(operator.not_, self.negation())
        left = self.binary()
        negated = self.accept("not")
        if self.accept("in"):
            return apply(lambda item, items: (item in items) != negated, left, self.binary())
        return left

    def binary(self, level: int = 0) -> Expression:
        if level == len(LEVELS):
            return self.filtered()
        left = self.binary(level + 1)
        while self.tokens[0] in LEVELS[level]:
            function = LEVELS[level][self.take()]
            left = apply(function, left, self.binary(level + 1))
        return left

    def filtered(self) -> Expression:
        value = self.signed()
        while True:
            if self.accept("|"):
                function = FILTERS[self.take()]
                arguments = self.listed(")") if self.accept("(") else []
                value = apply(function, value, *arguments)
            elif self.accept("is"):
                negated = self.accept("not")
                value = apply(TESTS[self.take()], value)
                if negated:
                    value = apply(operator.not_, value)
            else:
                return value

    def signed(self) -> Expression:
        if self.accept("-"):
            return apply(operator.neg, self.signed())
        value = self.operand()
        while self.accept("["):
            value = apply(operator.getitem, value, *self.listed("]"))
        return value

    def operand(self) -> Expression:
        token = self.take()
        if token.isdigit():
            return constant(int(token))
        if token in ("true", "false"):
            return constant(token == "true")
        if token[0] in "'\"":
            return constant(token[1:-1])
        if token == "(":
            return self.listed(")")[0]
        if token == "[":
            return apply(lambda *items: list(items), *self.listed("]"))
        if token == "range" and self.accept("("):
            return apply(lambda *bounds: list(range(*bounds)), *self.listed(")"))
        return lambda scope: scope.get(token)


def split_template(template: str) -> list[Block | Tag]:
    """Text and values as blocks, and statements as tags."""
    parts: list[Block | Tag] = []
    while opening := re.search(r"(\{[{%#])(-?)", template):
        text = template[: opening.start()]
        opener, trims = opening.groups()
        parts.append(constant(text.rstrip() if trims else text))
        content, closed, template = template[opening.end() :].partition(CLOSERS[opener])
        if not closed:
            raise ValueError("a tag is never closed")
        if content.endswith("-"):
            template = template.lstrip()
        tag = Tag(content.removesuffix("-"))
        if opener == "{{":
            parts.append(apply(show, tag.expression()))
        elif opener == "{%":
            parts.append(tag)
    return [*parts, constant(template), Tag("")]


def loop_variables(index: int, length: int) -> Scope:
    return {
        "loop.index": index + 1,
        "loop.index0": index,
        "loop.revindex": length - index,
        "loop.length": length,
        "loop.first": index == 0,
        "loop.last": index == length - 1,
    }


def assignment(tag: Tag) -> Block:
    name = tag.take()
    tag.accept("=")
    value = tag.expression()

    def render(scope: Scope) -> str:
        scope[name] = value(scope)
        return ""

    return render


class Parser:
    def __init__(self, template: str) -> None:
        self.parts = split_template(template)

    def block(self) -> tuple[Block, Tag]:
        """Also returns the first tag that starts no statement."""
        blocks: list[Block] = []
        while True:
            part = self.parts.pop(0)
            if not isinstance(part, Tag):
                blocks.append(part)
            elif part.accept("if"):
                blocks.append(self.branches(part))
            elif part.accept("for"):
                blocks.append(self.loop(part))
            elif part.accept("set"):
                blocks.append(assignment(part))
            else:
                return apply(lambda *texts: "".join(texts), *blocks), part

    def ending(self, tag: Tag, word: str) -> Block:
        """Reads the else part, if there is one, and checks the end."""
        otherwise = constant("")
        if tag.accept("else"):
            otherwise, tag = self.block()
        if not tag.accept(word):
            raise ValueError(f"expected {word}")
        return otherwise

    def branches(self, tag: Tag) -> Block:
        condition = tag.expression()
        body, after = self.block()
        if after.accept("elif"):
            return choose(condition, body, self.branches(after))
        return choose(condition, body, self.ending(after, "endif"))

    def loop(self, tag: Tag) -> Block:
        name = tag.take()
        tag.accept("in")
        source = tag.disjunction()
        keeps = tag.expression() if tag.accept("if") else constant(True)
        body, after = self.block()
        otherwise = self.ending(after, "endfor")

        def render(scope: Scope) -> str:
            items = [item for item in source(scope) or [] if keeps(scope | {name: item})]
            if not items:
                return otherwise(dict(scope))
            text = ""
            for index, item in enumerate(items):
                text += body(scope | {name: item} | loop_variables(index, len(items)))
            return text

        return render


def render_template(template: str, texts: dict[str, str], numbers: dict[str, int]) -> str:
    body, after = Parser(template).block()
    if not after.accept(END):
        raise ValueError("an unknown or misplaced statement")
    return body(texts | numbers)
