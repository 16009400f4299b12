def usable_columns(index_columns, equal, bounded):
    usable = []
    for column in index_columns:
        if column in equal or column in bounded:
            usable.append(column)
        if column not in equal:
            break
    return usable
