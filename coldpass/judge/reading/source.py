"""What code looks like in most languages: its strings, comments, indentation and top-level statements."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(r'''\\.|"""|\'\'\'|(?<![^\s(;])/\*|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|(?:^|\s)(?:#|//)\s''')
_CLOSERS = {'"""': '"""', "'''": "'''", "/*": "*/"}
_COMMENT = r"^[ \t]*+(?:#(?![\[\w])|//|--\s).*|(?<=[ \t])#[ \t].*|(?<=[;{},])[ \t]*+//.*"
_NOT_CODE = re.compile(
    rf'''\\.|(?s:""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z)|(?<![^\s(;])/\*.*?(?:\*/|\Z))|{_COMMENT}'''
    r"""|"(?:\\.|[^"\\\n])*+"|(?<![\w&<])'(?:\\.|[^'\\\n])*+'|(?<=\b[rbf])'(?:\\.|[^'\\\n])*+\'""",
    re.MULTILINE,
)
_CONTINUES = re.compile(r"[)\]}{|]|(?:end|else|elif|except|finally|catch|where)\b")
_ANNOTATION = re.compile(r"@|#\[|\[\w")


def open_string(line: str, closer: str | None) -> str | None:
    """What would end the long string or comment that is open after this line. `closer` says the same of its start."""
    position = 0
    while True:
        if closer:
            end = line.find(closer, position)
            if end < 0:
                return closer
            position = end + len(closer)
        token = _TOKEN.search(line, position)
        if not token or token[0].strip() == "#" or (token[0].strip() == "//" and not line[: token.start()].strip()):
            return None
        position = token.end()
        closer = _CLOSERS.get(token[0])


def masked(code: str) -> str:
    """The code with spaces in place of its strings and comments. A short string keeps its first quote."""

    def blank(match: re.Match[str]) -> str:
        is_short_string = match[0].startswith(("'", '"')) and not match[0].startswith(("'''", '"""'))
        kept = match[0][0] if is_short_string else ""
        return kept + re.sub(r".", " ", match[0][len(kept) :])

    return _NOT_CODE.sub(blank, code)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def dedent(lines: list[str], fence_indent: int = 0) -> list[str]:
    """Remove the indentation that belongs to the reply, and not to the code."""
    filled = [number for number, line in enumerate(lines) if line.strip()]
    if not filled or not (margin := indent_of(lines[filled[0]])):
        return lines
    others = {indent_of(lines[number]) for number in filled[1:]}
    stray_space = margin < 4 and margin not in others
    hanging = margin > 1 and min(others, default=margin) < margin
    if margin != fence_indent and (stray_space or hanging):
        return [*lines[: filled[0]], lines[filled[0]][margin:], *lines[filled[0] + 1 :]]
    return [line[min(margin, indent_of(line)) :] for line in lines]


def statement_end(lines: list[str], start: int) -> int:
    """Where the statement that starts on this one of the masked lines ends, with its body."""
    margin = indent_of(lines[start])
    depth = 0
    end = start
    for number in range(start, len(lines)):
        line = lines[number]
        if not line.strip():
            continue
        if number > start and depth <= 0:
            if indent_of(line) < margin:
                break
            if indent_of(line) == margin and not _CONTINUES.match(line, margin):
                break
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        end = number
    return end + 1


def with_annotations(lines: list[str], start: int) -> int:
    """The first line of the decorators or attributes above this line."""
    while start > 0 and _ANNOTATION.match(lines[start - 1].lstrip()):
        start -= 1
    return start


def statements(code: str) -> Iterator[tuple[range, str]]:
    """The lines of each top-level statement, with its masked text from the first line that is no annotation."""
    lines = masked(code).split("\n")
    raw = code.split("\n")
    number = 0
    while number < len(lines):
        if not lines[number].strip() or _ANNOTATION.match(lines[number]):
            number += 1
            continue
        code_end = statement_end(lines, number)
        end = code_end
        # A long string may end the statement, and it is blank in the masked lines.
        closer = None
        for line in raw[number:end]:
            closer = open_string(line, closer)
        while closer and end < len(lines):
            closer = open_string(raw[end], closer)
            end += 1
        yield range(with_annotations(lines, number), end), "\n".join(lines[number:code_end])
        number = end
