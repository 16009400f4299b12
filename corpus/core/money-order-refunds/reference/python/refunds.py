from typing import TypedDict

from pricing import Order, price_order


class Parcel(TypedDict):
    line: int
    quantity: int
    faulty: bool


class Refund(TypedDict):
    card_cents: int
    gift_cents: int


def growth(cents: int, before: int, after: int, quantity: int) -> int:
    return cents * after // quantity - cents * before // quantity


def refund_returns(order: Order, parcels: list[Parcel]) -> list[Refund]:
    bill = price_order(order)
    bought = [line["quantity"] for line in order["lines"]]
    back = [0 for _ in bought]
    kept, card_left = sum(bill["nets"]), bill["card_cents"]
    owed = order["shipping_cents"] - bill["shipping_cents"]
    refunds: list[Refund] = []
    for parcel in parcels:
        i = parcel["line"]
        if i not in range(len(bought)) or not 1 <= parcel["quantity"] <= bought[i] - back[i]:
            raise ValueError("no such units to return")
        after = back[i] + parcel["quantity"]
        net = growth(bill["nets"][i], back[i], after, bought[i])
        cents = net + growth(bill["taxes"][i], back[i], after, bought[i])
        back[i] = after
        if back == bought and all(other["faulty"] for other in parcels):
            cents += bill["shipping_cents"]
        if not parcel["faulty"]:
            cents -= (net + 4) // 5 if order["lines"][i]["on_sale"] else (net + 9) // 10
            kept -= net
            if kept < order["free_shipping_cents"]:
                withheld = min(owed, cents)
                owed -= withheld
                cents -= withheld
        card = min(cents, card_left)
        card_left -= card
        refunds.append({"card_cents": card, "gift_cents": cents - card})
    return refunds
