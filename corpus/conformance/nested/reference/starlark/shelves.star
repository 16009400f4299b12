def same_shelves(items):
    return items
