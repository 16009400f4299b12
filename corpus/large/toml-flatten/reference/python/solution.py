import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any

BARE_KEY = r"[A-Za-z0-9_-]+"
BLANKS = r"[ \t]*"
COMMENT = r"#[^\n]*"
INTEGER = r"0x[0-9A-Fa-f](_?[0-9A-Fa-f])*|0o[0-7](_?[0-7])*|0b[01](_?[01])*|[+-]?(0|[1-9](_?[0-9])*)"
ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", '"': '"', "\\": "\\"}


class Origin(Enum):
    IMPLICIT = auto()
    HEADER = auto()
    DOTTED = auto()
    INLINE = auto()


class Table:
    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.entries: dict[str, Any] = {}


class TableArray(list[Table]):
    """Unlike an array that was written as a value, it is open to later headers."""


class Reader:
    def __init__(self, text: str) -> None:
        self.rest = text

    def accept(self, pattern: str) -> str | None:
        match = re.match(pattern, self.rest)
        if match is None:
            return None
        self.rest = self.rest[match.end() :]
        return match.group()

    def expect(self, pattern: str) -> str:
        text = self.accept(pattern)
        if text is None:
            raise ValueError(f"expected {pattern}")
        return text

    def skip_lines(self) -> None:
        self.accept(rf"([ \t\n]|{COMMENT})*")

    def escape(self) -> str:
        unicode = self.accept(r"u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}")
        if unicode is None:
            return ESCAPES[self.expect(r'[btnfr"\\]')]
        code = int(unicode[1:], 16)
        if 0xD800 <= code <= 0xDFFF:
            raise ValueError("a surrogate is not a character")
        return chr(code)

    def line_string(self, quote: str) -> str:
        text = ""
        while not self.accept(quote):
            if quote == '"' and self.accept(r"\\"):
                text += self.escape()
            else:
                text += self.expect(r"[^\n]")
        return text

    def multiline_string(self, quote: str) -> str:
        self.accept("\n")
        text = ""
        while not (closing := self.accept(quote + "{3,5}")):
            if quote == '"' and self.accept(r"\\"):
                if not self.accept(r"[ \t]*\n[ \t\n]*"):
                    text += self.escape()
            else:
                text += self.expect(r"[\s\S]")
        return text + closing[3:]

    def key_part(self) -> str:
        self.accept(BLANKS)
        quote = self.accept("['\"]")
        part = self.line_string(quote) if quote else self.expect(BARE_KEY)
        self.accept(BLANKS)
        return part

    def key(self) -> list[str]:
        parts = [self.key_part()]
        while self.accept(r"\."):
            parts.append(self.key_part())
        return parts

    def value(self) -> Any:
        if quotes := self.accept("'''|\"\"\""):
            return self.multiline_string(quotes[:1])
        if quote := self.accept("['\"]"):
            return self.line_string(quote)
        if self.accept(r"\["):
            return self.array()
        if self.accept(r"\{"):
            return self.inline_table()
        if word := self.accept("true|false"):
            return word == "true"
        return int(self.expect(INTEGER), 0)

    def array(self) -> list[Any]:
        values = []
        self.skip_lines()
        while not self.accept(r"\]"):
            values.append(self.value())
            self.skip_lines()
            self.expect(r",|(?=\])")
            self.skip_lines()
        return values

    def inline_table(self) -> Table:
        table = Table(Origin.INLINE)
        if self.accept(BLANKS + r"\}"):
            return table
        self.pair(table)
        while self.accept(BLANKS + ","):
            self.pair(table)
        self.expect(BLANKS + r"\}")
        return table

    def pair(self, table: Table) -> None:
        *parents, name = self.key()
        self.expect("=" + BLANKS)
        for parent in parents:
            table = table.entries.setdefault(parent, Table(Origin.DOTTED))
            if not isinstance(table, Table) or table.origin is not Origin.DOTTED:
                raise ValueError("a dotted key cannot go there")
        if name in table.entries:
            raise ValueError("the key is taken")
        table.entries[name] = self.value()


def header_parent(table: Table, parents: list[str]) -> Table:
    for parent in parents:
        table = table.entries.setdefault(parent, Table(Origin.IMPLICIT))
        if isinstance(table, TableArray):
            table = table[-1]
        if not isinstance(table, Table) or table.origin is Origin.INLINE:
            raise ValueError("a header cannot go there")
    return table


def define_table(root: Table, key: list[str]) -> Table:
    *parents, name = key
    table = header_parent(root, parents).entries.setdefault(name, Table(Origin.IMPLICIT))
    if not isinstance(table, Table) or table.origin is not Origin.IMPLICIT:
        raise ValueError("the key is taken")
    table.origin = Origin.HEADER
    return table


def append_table(root: Table, key: list[str]) -> Table:
    *parents, name = key
    array = header_parent(root, parents).entries.setdefault(name, TableArray())
    if not isinstance(array, TableArray):
        raise ValueError("the key is taken")
    array.append(Table(Origin.HEADER))
    return array[-1]


def parse(text: str) -> Table:
    if re.search(r"[\x00-\x08\x0b-\x1f\x7f]", text):
        raise ValueError("a control character")
    reader = Reader(text)
    root = Table(Origin.HEADER)
    current = root
    reader.skip_lines()
    while reader.rest:
        if reader.accept(r"\[\["):
            current = append_table(root, reader.key())
            reader.expect(r"\]\]")
        elif reader.accept(r"\["):
            current = define_table(root, reader.key())
            reader.expect(r"\]")
        else:
            reader.pair(current)
        reader.expect(rf"{BLANKS}({COMMENT})?(\n|\Z)")
        reader.skip_lines()
    return root


def table_leaves(prefix: str, table: Table) -> Iterator[str]:
    for key, value in table.entries.items():
        shown = key if re.fullmatch(BARE_KEY, key) else f'"{key}"'
        yield from leaves(prefix + shown, value)


def leaves(path: str, value: Any) -> Iterator[str]:
    if isinstance(value, Table):
        if not value.entries:
            yield f"{path}=table:"
        yield from table_leaves(path + ".", value)
    elif isinstance(value, list):
        if not value:
            yield f"{path}=array:"
        for index, element in enumerate(value):
            yield from leaves(f"{path}[{index}]", element)
    elif isinstance(value, bool):
        yield f"{path}=bool:{str(value).lower()}"
    elif isinstance(value, int):
        yield f"{path}=int:{value}"
    else:
        yield f"{path}=str:{value}"


def flatten_toml(text: str) -> list[str]:
    return sorted(table_leaves("", parse(text.replace("\r\n", "\n"))))
