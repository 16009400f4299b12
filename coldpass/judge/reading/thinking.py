"""Drop a model's thinking, in the markups that servers leave in a reply."""

import re

from coldpass.judge.reading.fences import split_at_fences

_NAMES = ("think", "thinking", "thought", "reasoning", "scratchpad", "seed:think")
_MARKUPS = [
    *((f"<{name}>", f"</{name}>") for name in _NAMES),
    (r"\[THINK\]", r"\[/THINK\]"),
    ("◁think▷", "◁/think▷"),
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
    (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),
    (r"<\|channel>thought", r"<channel\|>"),
    (r"(?:<\|start\|>assistant)?<\|channel\|>analysis", r"<\|channel\|>final[^\n`]{0,40}?<\|message\|>|assistantfinal"),
    (r"(?-i:\AThinking\.\.\.$)", r"^\.\.\.done thinking\."),
]
"""The patterns that open and close thinking."""

_MARKER = re.compile(
    "|".join(
        rf"^[ \t]*+(?P<open{index}>{opener})|(?P<close{index}>{closer})"
        for index, (opener, closer) in enumerate(_MARKUPS)
    ),
    re.MULTILINE | re.IGNORECASE,
)


def without_thinking(text: str) -> str:
    """A marker inside a block is code. A closing marker alone ends thinking that the server's prompt had opened."""
    markers = list(_MARKER.finditer(text))
    if not markers:
        return text
    code_lines = _code_lines(text)
    kept: list[str] = []
    start = 0
    line = 0
    counted = 0
    awaited = None
    for marker in markers:
        line += text.count("\n", counted, marker.start())
        counted = marker.start()
        kind = marker.lastgroup or ""
        if awaited:
            if kind == awaited:
                awaited = None
                start = marker.end()
        elif line in code_lines or _is_quoted(marker):
            continue
        elif kind.startswith("open"):
            kept.append(text[start : marker.start()])
            awaited = kind.replace("open", "close")
        else:
            kept = []
            start = marker.end()
    if not awaited:
        kept.append(text[start:])
    return "".join(kept)


def _is_quoted(marker: re.Match[str]) -> bool:
    before = marker.string[max(marker.start() - 2, 0) : marker.start()]
    after = marker.string[marker.end() : marker.end() + 1]
    return before != "``" and after in ("`", "'", '"') and before.endswith(after)


def _code_lines(text: str) -> set[int]:
    lines: set[int] = set()
    for part in split_at_fences(text):
        if part.closed:
            lines.update(range(part.first_line, part.first_line + len(part.lines)))
    return lines
