def shipping_fee(order_total: int, express: bool) -> int:
    fee = 0 if order_total >= 50 else 5
    return fee + 10 if express else fee
