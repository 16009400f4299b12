from typing import TypedDict


class Mark(TypedDict):
    start: int
    stop: int
    label: str
    primary: bool


def underline(marks: list[Mark], column: int) -> str:
    covering = [mark["primary"] for mark in marks if mark["start"] <= column < mark["stop"]]
    if not covering:
        return " "
    return "^" if any(covering) else "-"


def bars(starts: list[int], width: int) -> str:
    return "".join(["|" if column in starts else " " for column in range(width)])


def marker_rows(marks: list[Mark]) -> list[str]:
    width = max(mark["stop"] for mark in marks)
    rows = ["".join([underline(marks, column) for column in range(width)])]
    hanging = sorted([mark for mark in marks if mark["label"]], key=lambda mark: -mark["start"])
    starts = [mark["start"] for mark in hanging]
    if hanging and hanging[0]["stop"] == width and starts[0] not in starts[1:]:
        rows[0] += " " + hanging[0]["label"]
        hanging, starts = hanging[1:], starts[1:]
    if hanging:
        rows.append(bars(starts, width))
    rows.extend([bars(starts, mark["start"]) + mark["label"] for mark in hanging])
    return [row.rstrip(" ") for row in rows]
