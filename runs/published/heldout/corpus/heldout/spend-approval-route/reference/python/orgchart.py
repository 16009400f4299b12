from typing import TypedDict


class Person(TypedDict):
    manager: str | None
    limit_cents: int
    deputy: str | None
    away: list[tuple[int, int]]


def look_up(staff: dict[str, Person], name: str) -> Person:
    if name in staff:
        return staff[name]
    raise ValueError("unknown person")


def managers_above(staff: dict[str, Person], name: str) -> list[str]:
    line: list[str] = []
    manager = look_up(staff, name)["manager"]
    while manager is not None:
        if manager in line:
            raise ValueError("circular line of managers")
        line.append(manager)
        manager = look_up(staff, manager)["manager"]
    return line
