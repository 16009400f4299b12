def missing_items(needed: list[str], packed: list[str]) -> list[str]:
    return [item for item in needed if item not in packed]
