import re

UNITS = {"g": 1, "kg": 1000, "ml": 1, "cl": 10, "l": 1000}


def unit_price(price_cents: int, deposit_cents: int, pack: str) -> str:
    found = re.fullmatch(r"(?:([1-9][0-9]{0,3})x)?([1-9][0-9]{0,3})(g|kg|ml|cl|l)", pack)
    if not found:
        raise ValueError("malformed pack")
    count, size, unit = found.groups("1")
    net = price_cents - deposit_cents * int(count)
    if net < 0:
        raise ValueError("deposits exceed the price")
    total = int(count) * int(size) * UNITS[unit]
    small, large = ("100g", "kg") if unit.endswith("g") else ("100ml", "l")
    amount, basis = (100, small) if total <= 250 else (1000, large)
    cents = (2 * net * amount + total) // (2 * total)
    return f"{cents // 100}.{cents % 100:02d}/{basis}"
