from typing import TypedDict

from shares import spread_cents


class Line(TypedDict):
    unit_cents: int
    quantity: int
    tax_percent: int
    on_sale: bool


class Order(TypedDict):
    lines: list[Line]
    coupon_cents: int
    shipping_cents: int
    free_shipping_cents: int
    gift_card_cents: int


class Bill(TypedDict):
    nets: list[int]
    taxes: list[int]
    shipping_cents: int
    gift_cents: int
    card_cents: int


def price_order(order: Order) -> Bill:
    lines = order["lines"]
    if not lines or any(line["quantity"] < 1 for line in lines):
        raise ValueError("an order needs lines, and each line a unit")
    grosses = [line["unit_cents"] * line["quantity"] for line in lines]
    eligible = [0 if line["on_sale"] else grosses[i] for i, line in enumerate(lines)]
    discounts = spread_cents(min(order["coupon_cents"], sum(eligible)), eligible)
    nets = [gross - discounts[i] for i, gross in enumerate(grosses)]
    taxes = []
    for i, line in enumerate(lines):
        group = [net if lines[j]["tax_percent"] == line["tax_percent"] else 0 for j, net in enumerate(nets)]
        taxes.append(spread_cents((sum(group) * line["tax_percent"] + 50) // 100, group)[i])
    shipping = 0 if sum(nets) >= order["free_shipping_cents"] else order["shipping_cents"]
    total = sum(nets) + sum(taxes) + shipping
    gift = min(total, order["gift_card_cents"])
    return {"nets": nets, "taxes": taxes, "shipping_cents": shipping, "gift_cents": gift, "card_cents": total - gift}
