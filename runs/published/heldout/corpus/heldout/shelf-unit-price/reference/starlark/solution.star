UNITS = {"g": 1, "kg": 1000, "ml": 1, "cl": 10, "l": 1000}
DIGITS = "0123456789"

def parse_number(text):
    if not text or len(text) > 4 or text[0] == "0" or text.lstrip(DIGITS):
        fail("malformed number")
    return int(text)

def unit_price(price_cents, deposit_cents, pack):
    count_text, item = pack.split("x", 1) if "x" in pack else ("1", pack)
    unit = item.lstrip(DIGITS)
    if unit not in UNITS:
        fail("unknown unit")
    count = parse_number(count_text)
    total = count * parse_number(item.removesuffix(unit)) * UNITS[unit]
    net = price_cents - deposit_cents * count
    if net < 0:
        fail("deposits exceed the price")
    small, large = ("100g", "kg") if unit.endswith("g") else ("100ml", "l")
    amount, basis = (100, small) if total <= 250 else (1000, large)
    cents = (2 * net * amount + total) // (2 * total)
    return "%d.%d%d/%s" % (cents // 100, cents // 10 % 10, cents % 10, basis)
