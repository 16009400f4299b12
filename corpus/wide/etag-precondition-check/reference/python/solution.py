def may_write(header, current):
    if header is None:
        return True
    if current is None:
        return False
    items = [item.strip(" ") for item in header.split(",")]
    return "*" in items or f'"{current}"' in items
