load("shares.star", "add_up", "spread_cents")


def price_order(order):
    lines = order["lines"]
    if not lines or any([line["quantity"] < 1 for line in lines]):
        fail("an order needs lines, and each line a unit")
    grosses = [line["unit_cents"] * line["quantity"] for line in lines]
    eligible = [0 if line["on_sale"] else grosses[i] for i, line in enumerate(lines)]
    discounts = spread_cents(min(order["coupon_cents"], add_up(eligible)), eligible)
    nets = [gross - discounts[i] for i, gross in enumerate(grosses)]
    taxes = []
    for i, line in enumerate(lines):
        group = [net if lines[j]["tax_percent"] == line["tax_percent"] else 0 for j, net in enumerate(nets)]
        taxes.append(spread_cents((add_up(group) * line["tax_percent"] + 50) // 100, group)[i])
    shipping = 0 if add_up(nets) >= order["free_shipping_cents"] else order["shipping_cents"]
    total = add_up(nets) + add_up(taxes) + shipping
    gift = min(total, order["gift_card_cents"])
    return {"nets": nets, "taxes": taxes, "shipping_cents": shipping, "gift_cents": gift, "card_cents": total - gift}
