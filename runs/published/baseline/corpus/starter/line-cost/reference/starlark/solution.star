def line_cost(prices, item, quantity):
    if item not in prices:
        return None
    return prices[item] * quantity
