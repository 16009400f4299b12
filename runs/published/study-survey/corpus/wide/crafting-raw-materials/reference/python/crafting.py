from recipes import ingredients


def raw_materials(book, item, count):
    if item not in book:
        return {item: count}
    totals = {}
    for part, each in ingredients(book[item]).items():
        for material, amount in raw_materials(book, part, each * count).items():
            totals[material] = totals.get(material, 0) + amount
    return totals
