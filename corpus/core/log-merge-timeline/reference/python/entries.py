from typing import TypedDict

from stamps import Clock, parse_stamp


class Entry(TypedDict):
    moment: int
    lines: list[str]


def read_entries(text: str, clock: Clock) -> list[Entry]:
    entries: list[Entry] = []
    for raw in text.split("\n"):
        line = raw.rstrip(" \r")
        word, _, message = line.partition(" ")
        moment = parse_stamp(word, clock)
        if moment is not None:
            entries.append({"moment": max(moment, entries[-1]["moment"]) if entries else moment, "lines": [message]})
        elif line and entries:
            entries[-1]["lines"].append(line)
    return entries
