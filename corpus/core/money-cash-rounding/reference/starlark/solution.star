def cash_due(total_cents, card_cents, coin_cents):
    if coin_cents < 1:
        fail("the coin must be positive")
    if not (min(0, total_cents) <= card_cents and card_cents <= max(0, total_cents)):
        fail("the card part is outside the total")
    rest = total_cents - card_cents
    over = rest % coin_cents
    rounding = coin_cents - over if over * 2 > coin_cents else -over
    return (rest + rounding, rounding)
