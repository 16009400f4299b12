def same_shelves(items: list[dict]) -> list[dict]:
    return items
