from typing import TypedDict

from versions import higher_level


class Change(TypedDict):
    levels: dict[str, str]
    summary: str


def parse_change(source: str) -> Change:
    lines = [line.strip() for line in source.split("\n") if line.strip()]
    rule = lines.index("---")
    levels: dict[str, str] = {}
    for line in lines[:rule]:
        name, _, level = [part.strip() for part in line.partition(":")]
        if not name:
            raise ValueError("empty name")
        levels[name] = higher_level(level, levels.get(name, level))
    summary = " ".join(lines[rule + 1 :])
    if not levels or not summary:
        raise ValueError("no names or no summary")
    return {"levels": levels, "summary": summary}
