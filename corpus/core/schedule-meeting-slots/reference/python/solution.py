from typing import TypedDict


class Span(TypedDict):
    starts: int
    ends: int


class Guest(TypedDict):
    must_attend: bool
    utc_offset_minutes: int
    day_starts: int
    day_ends: int
    buffer_minutes: int
    busy: list[Span]


class Slot(TypedDict):
    starts: int
    missing: list[int]


def guest_slack(guest: Guest, start: int, duration: int) -> int | None:
    before = (start + guest["utc_offset_minutes"] - guest["day_starts"]) % 1440
    after = ((guest["day_ends"] - guest["day_starts"]) % 1440 or 1440) - before - duration
    margin = guest["buffer_minutes"]
    if after < 0 or any(
        span["starts"] - margin < start + duration and start < span["ends"] + margin for span in guest["busy"]
    ):
        return None
    return min(before, after, 60)


def suggest_slots(guests: list[Guest], search: Span, duration: int, wanted: int) -> list[Slot]:
    if duration < 1 or wanted < 1:
        raise ValueError("duration and wanted must be positive")
    ranked = []
    for start in range((search["starts"] + 14) // 15 * 15, search["ends"] - duration + 1, 15):
        slacks = [guest_slack(guest, start, duration) for guest in guests]
        missing = [i for i, slack in enumerate(slacks) if slack is None]
        present = [slack for slack in slacks if slack is not None]
        if len(present) >= 2 and not any(guests[i]["must_attend"] for i in missing):
            ranked.append((len(missing), -min(present), start, missing))
    chosen: list[Slot] = []
    for _, _, start, missing in sorted(ranked):
        if len(chosen) < wanted and all(abs(start - slot["starts"]) >= duration for slot in chosen):
            chosen.append({"starts": start, "missing": missing})
    return sorted(chosen, key=lambda slot: slot["starts"])
