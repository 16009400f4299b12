from assembly import build_depth


def supply(usages, stock, item, wanted, purchases):
    taken = min(wanted, stock.get(item, 0))
    stock[item] = stock.get(item, 0) - taken
    short = wanted - taken
    parts = [usage for usage in usages if usage["parent"] == item]
    if short > 0 and not parts:
        purchases[item] = purchases.get(item, 0) + short
    for usage in parts:
        supply(usages, stock, usage["part"], short * usage["count"], purchases)


def parts_to_buy(usages, stock, item, wanted):
    if wanted < 0 or build_depth(usages, item) > 3:
        raise ValueError("cannot plan")
    purchases = {}
    supply(usages, dict(stock), item, wanted, purchases)
    return purchases
