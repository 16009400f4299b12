from typing import TypedDict


class OffsetChange(TypedDict):
    at: int
    offset_minutes: int


class Zone(TypedDict):
    offset_minutes: int
    changes: list[OffsetChange]


def utc_minute(local_minute: int, zone: Zone) -> int:
    moment = local_minute - zone["offset_minutes"]
    for change in zone["changes"]:
        if moment >= change["at"]:
            moment = max(change["at"], local_minute - change["offset_minutes"])
    return moment
