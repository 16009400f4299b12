def same_crate(item: dict) -> dict:
    return item
