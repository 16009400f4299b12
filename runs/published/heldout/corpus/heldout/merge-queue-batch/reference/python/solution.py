from typing import TypedDict


class Change(TypedDict):
    number: int
    parent: int | None
    paths: list[str]
    green: bool
    urgent: bool
    solo: bool


def stack_of(change: Change, by_number: dict[int | None, Change]) -> list[Change]:
    stack = [change]
    while change["parent"] in by_number:
        change = by_number[change["parent"]]
        if change in stack:
            raise ValueError("a change is its own ancestor")
        stack = [change, *stack]
    return stack


def covers(outer: str, inner: str) -> bool:
    return inner.startswith(outer) if outer.endswith("/") else inner == outer


def next_batch(queue: list[Change], capacity: int) -> list[int]:
    by_number: dict[int | None, Change] = {change["number"]: change for change in queue}
    if len(by_number) != len(queue):
        raise ValueError("duplicate number")
    stacks = {change["number"]: stack_of(change, by_number) for change in queue}

    def clash(one: Change, other: Change) -> bool:
        if one in stacks[other["number"]] or other in stacks[one["number"]]:
            return False
        return any(covers(a, b) or covers(b, a) for a in one["paths"] for b in other["paths"])

    batch: list[Change] = []
    waiting: list[Change] = []
    for change in sorted(queue, key=lambda change: not change["urgent"]):
        stack = stacks[change["number"]]
        if not all(member["green"] for member in stack):
            continue
        group = [member for member in stack if member not in batch]
        solo = any(member["solo"] for member in group)
        if solo and not batch:
            return [group[0]["number"]]
        if solo or len(batch + group) > capacity or any(clash(a, b) for a in group for b in batch + waiting):
            waiting += group
        else:
            batch += group
    return [change["number"] for change in batch]
