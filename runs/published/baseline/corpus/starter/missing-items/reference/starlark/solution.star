def missing_items(needed, packed):
    return [item for item in needed if item not in packed]
