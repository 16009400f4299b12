from typing import TypedDict

from entries import Entry, read_entries
from stamps import Clock


class Files(TypedDict):
    contents: dict[str, str]


def merge_logs(files: Files, clock: Clock, window_seconds: int) -> list[str]:
    if window_seconds < 0:
        raise ValueError("negative window")
    kept: list[tuple[str, Entry]] = []
    for path in sorted(files["contents"]):
        if path.endswith(".log"):
            source = path.split("/")[-1].removesuffix(".log")
            found = [(source, entry) for entry in read_entries(files["contents"][path], clock)]
            kept.extend([pair for pair in found if pair not in kept])
    result = []
    for source, entry in sorted(kept, key=lambda pair: pair[1]["moment"]):
        age = clock["unix_seconds"] - entry["moment"]
        if 0 <= age <= window_seconds:
            first = entry["lines"][0]
            result.append(f"-{age}s [{source}] {first}".rstrip(" "))
            result.extend(["  " + line for line in entry["lines"][1:]])
    return result
