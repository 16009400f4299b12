def unit_price_tag(cents, grams):
    if grams < 250:
        basis, label = 100, "100g"
    else:
        basis, label = 1000, "kg"
    price = (2 * cents * basis + grams) // (2 * grams)
    return f"{price // 100}.{price % 100:02d}/{label}"
