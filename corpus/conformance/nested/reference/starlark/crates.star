def same_crate(item):
    return item
