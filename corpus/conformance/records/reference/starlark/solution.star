def restock_part(part):
    return part | {"in_stock": part["in_stock"] + 1}
