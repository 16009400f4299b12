from tariff import price_at


def energy_bill(bands, standard, start_hour, usage):
    by_price = {}
    for offset, amount in enumerate(usage):
        price = price_at(bands, start_hour + offset)
        if price is None:
            price = standard
        by_price[price] = by_price.get(price, 0) + amount
    lines = []
    total = 0
    for price, amount in sorted(by_price.items()):
        cost = abs(amount) * price // 1000
        if amount < 0:
            cost = -cost
        total += cost
        lines.append(f"{amount} Wh at {price}: {cost}")
    lines.append(f"credit {-total}" if total < 0 else f"due {total}")
    return lines
