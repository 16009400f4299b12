def restock_part(part: dict) -> dict:
    return part | {"in_stock": part["in_stock"] + 1}
