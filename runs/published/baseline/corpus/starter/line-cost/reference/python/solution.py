def line_cost(prices: dict[str, int], item: str, quantity: int) -> int | None:
    if item not in prices:
        return None
    return prices[item] * quantity
