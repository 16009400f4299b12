def with_entry(counts: dict[str, int], key: str, n: int) -> dict[str, int]:
    return counts | {key: n}
