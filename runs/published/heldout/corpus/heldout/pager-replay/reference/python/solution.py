from typing import TypedDict


class Policy(TypedDict):
    levels: list[tuple[str, int]]
    rounds: int
    snooze_minutes: int
    reopen_minutes: int


def replay_pages(
    policy: Policy, signals: list[tuple[int, str]], quiet: list[tuple[int, int]], horizon: int
) -> list[tuple[int, str]]:
    minutes = [minute for minute, _ in signals]
    if not policy["levels"] or minutes != sorted(minutes):
        raise ValueError("no levels, or signals out of order")
    if any(word not in ("fire", "ack", "resolve") for _, word in signals):
        raise ValueError("unknown signal")
    ladder = policy["levels"] * policy["rounds"]
    pages = []
    state = "closed"
    reopen_by: int | None = None
    pending: tuple[int, int] | None = None
    for now in range(horizon + 1):
        for word in [word for minute, word in signals if minute == now]:
            if word == "fire" and state == "closed":
                if reopen_by is None or now > reopen_by:
                    current = 0
                state, pending = "open", (now, current)
            elif word == "ack" and state == "open":
                state, pending = "snoozed", (now + policy["snooze_minutes"], current)
            elif word == "resolve" and state != "closed":
                state, pending, reopen_by = "closed", None, now + policy["reopen_minutes"]
        if pending and pending[0] <= now and not any(first <= now < stop for first, stop in quiet):
            state, current = "open", pending[1]
            person, wait = ladder[current]
            pages.append((now, person))
            pending = (now + wait, current + 1) if current + 1 < len(ladder) else None
    return pages
