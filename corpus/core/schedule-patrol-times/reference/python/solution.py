from typing import TypedDict


class Random(TypedDict):
    draws: list[float]


def patrol_times(shift_minutes: int, window_minutes: int, gap_minutes: int, random: Random) -> list[int]:
    if shift_minutes < 0 or gap_minutes < 0 or window_minutes < 1:
        raise ValueError("out of range")
    picks: list[int] = []
    for start in range(0, shift_minutes, window_minutes):
        earliest = max(start, picks[-1] + gap_minutes) if picks else start
        stop = min(start + window_minutes, shift_minutes)
        if earliest < stop:
            # A missing draw is an error, which rejects the call.
            picks.append(earliest + int(random["draws"][len(picks)] * (stop - earliest)))
    return picks
