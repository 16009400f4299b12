from typing import TypedDict

from markers import Mark, marker_rows
from tabs import expand_tabs


class Files(TypedDict):
    contents: dict[str, str]


class Span(TypedDict):
    line: int
    mark: Mark


def in_columns(line: str | None, mark: Mark) -> Mark:
    if line is None or not 0 <= mark["start"] <= mark["stop"] <= len(line):
        raise ValueError("a span is outside the file")
    start = len(expand_tabs(line[: mark["start"]]))
    stop = max(len(expand_tabs(line[: mark["stop"]])), start + 1)
    return {"start": start, "stop": stop, "label": mark["label"], "primary": mark["primary"]}


def render_diagnostic(files: Files, file_name: str, message: str, spans: list[Span]) -> list[str]:
    primaries = [span for span in spans if span["mark"]["primary"]]
    if not primaries or file_name not in files["contents"]:
        raise ValueError("no primary span, or no such file")
    source = files["contents"][file_name].removesuffix("\n")
    lines = {at + 1: line.removesuffix("\r") for at, line in enumerate(source.split("\n"))}
    marks: dict[int, list[Mark]] = {}
    for span in spans:
        marks.setdefault(span["line"], []).append(in_columns(lines.get(span["line"]), span["mark"]))
    first = primaries[0]
    wanted = [number for number, line in lines.items() if number in marks or (number + 1 in marks and line.strip())]
    shown = [number for number in lines if number in wanted or (number - 1 in wanted and number + 1 in wanted)]
    margin = " " * len(str(shown[-1]))
    place = ":".join([file_name, str(first["line"]), str(first["mark"]["start"] + 1)])
    rows = ["error: " + message, margin + "--> " + place, margin + " |"]
    for number in shown:
        if number != shown[0] and number - 1 not in shown:
            rows.append("...")
        rows.append((margin + str(number))[-len(margin) :] + " | " + expand_tabs(lines[number]))
        if number in marks:
            rows.extend([margin + " | " + row for row in marker_rows(marks[number])])
    return [row.rstrip(" ") for row in rows]
