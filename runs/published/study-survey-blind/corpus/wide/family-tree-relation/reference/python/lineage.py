def ancestors(mothers, person):
    if person not in mothers:
        return []
    return [mothers[person], *ancestors(mothers, mothers[person])]
