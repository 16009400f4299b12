def column_average(cells, unique_only):
    values = [cell for cell in cells if cell is not None]
    if unique_only:
        values = list(set(values))
    if not values:
        return None
    return sum(values) / len(values)
