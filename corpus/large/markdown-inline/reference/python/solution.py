import re
import string
from typing import NamedTuple

ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"'}
ENCODED = r"\\[!-/:-@\[-`{-~]|&(?:amp|lt|gt|quot|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});"
TITLE = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^()\\])*\)"""
WHITE_SPACE = " \n"


class Run:
    """A run of `*` or `_`, with the tags that its characters have become so far."""

    def __init__(self, characters: str, before: str, after: str) -> None:
        self.mark = characters[:1]
        self.length = len(characters)
        self.left = len(characters)
        self.opened = ""
        self.closed = ""
        left_flanking = is_flanking(after, before)
        right_flanking = is_flanking(before, after)
        self.can_open = left_flanking
        self.can_close = right_flanking
        if self.mark == "_" and left_flanking and right_flanking:
            self.can_open = before in string.punctuation
            self.can_close = after in string.punctuation

    def __str__(self) -> str:
        return self.closed + self.mark * self.left + self.opened


class Target(NamedTuple):
    destination: str
    title: str
    end: int


def is_flanking(inner: str, outer: str) -> bool:
    if inner in WHITE_SPACE:
        return False
    return inner.isalnum() or not outer.isalnum()


def escape(text: str) -> str:
    for entity, character in ENTITIES.items():
        text = text.replace(character, entity)
    return text


def decode_one(code: str) -> str:
    if code in ENTITIES:
        return ENTITIES[code]
    if code.startswith("\\"):
        return code[1]
    if code.lower().startswith("&#x"):
        return chr(int(code[3:-1], 16))
    return chr(int(code[2:-1]))


def decode(text: str) -> str:
    return re.sub(ENCODED, lambda match: decode_one(match.group()), text)


def can_pair(opener: Run, closer: Run) -> bool:
    if opener.mark != closer.mark:
        return False
    if opener.can_close or closer.can_open:
        return (opener.length + closer.length) % 3 != 0 or closer.length % 3 == 0
    return True


def pair(opener: Run, closer: Run) -> None:
    used = min(2, opener.left, closer.left)
    tag = "strong" if used == 2 else "em"
    opener.left -= used
    closer.left -= used
    opener.opened = f"<{tag}>{opener.opened}"
    closer.closed += f"</{tag}>"


def with_emphasis(pieces: list[str | Run]) -> str:
    openers: list[Run] = []
    for run in pieces:
        if not isinstance(run, Run):
            continue
        while run.can_close and run.left:
            candidates = [opener for opener in openers if opener.left and can_pair(opener, run)]
            if not candidates:
                break
            nearest = candidates[-1]
            del openers[openers.index(nearest) + 1 :]
            pair(nearest, run)
        if run.can_open:
            openers.append(run)
    return "".join(map(str, pieces))


class Reader:
    def __init__(self, text: str, at: int) -> None:
        self.text = text
        self.at = at

    def accept(self, pattern: str) -> str:
        match = re.compile(pattern, re.DOTALL).match(self.text, self.at)
        if match is None:
            return ""
        self.at = match.end()
        return match.group()

    def destination(self) -> str | None:
        if self.text.startswith("<", self.at):
            enclosed = self.accept(r"<(?:\\[^\n]|[^<>\n\\])*>")
            return enclosed[1:-1] if enclosed else None
        start = self.at
        depth = 0
        while True:
            if self.accept(r"\("):
                depth += 1
            elif depth and self.accept(r"\)"):
                depth -= 1
            elif not self.accept(rf"{ENCODED}|[^ \n)]"):
                return None if depth else self.text[start : self.at]

    def target(self) -> Target | None:
        if not self.accept(r"\(\s*"):
            return None
        destination = self.destination()
        title = ""
        if self.accept(r"\s+"):
            title = self.accept(TITLE)
        if destination is None or not self.accept(r"\s*\)"):
            return None
        return Target(decode(destination), decode(title[1:-1]), self.at)


def link(target: Target, content: str) -> str:
    address = escape(target.destination).replace(" ", "%20")
    title = f' title="{escape(target.title)}"' if target.title else ""
    return f'<a href="{address}"{title}>{content}</a>'


class Paragraph(Reader):
    def __init__(self, text: str) -> None:
        super().__init__(text, 0)
        self.pieces: list[str | Run] = []
        self.brackets: list[int] = []

    def code_span(self, ticks: str) -> str:
        closed = self.accept(rf".*?[^`]{ticks}(?!`)")
        if not closed:
            return ticks
        content = closed.removesuffix(ticks).replace("\n", " ")
        if content.startswith(" ") and content.endswith(" ") and content.strip():
            content = content[1:-1]
        return f"<code>{escape(content)}</code>"

    def run(self, characters: str) -> Run:
        padded = f" {self.text} "
        return Run(characters, padded[self.at - len(characters)], padded[self.at + 1])

    def close_bracket(self) -> str:
        if not self.brackets:
            return "]"
        start = self.brackets.pop()
        target = Reader(self.text, self.at).target()
        if target is None:
            return "]"
        content = with_emphasis(self.pieces[start + 1 :])
        del self.pieces[start:]
        self.brackets.clear()
        self.at = target.end
        return link(target, content)

    def piece(self) -> str | Run:
        if code := self.accept(ENCODED):
            return escape(decode_one(code))
        if self.accept(r"(\\| {2,})\n *"):
            return "<br />\n"
        if self.accept(r" ?\n *"):
            return "\n"
        if ticks := self.accept("`+"):
            return self.code_span(ticks)
        if characters := self.accept(r"\*+|_+"):
            return self.run(characters)
        if self.accept(r"\["):
            self.brackets.append(len(self.pieces))
            return "["
        if self.accept(r"\]"):
            return self.close_bracket()
        return escape(self.accept("."))


def render_inline(text: str) -> str:
    paragraph = Paragraph(text)
    while paragraph.at < len(text):
        piece = paragraph.piece()
        paragraph.pieces.append(piece)
    return with_emphasis(paragraph.pieces)
