def cash_due(total_cents: int, card_cents: int, coin_cents: int) -> tuple[int, int]:
    if coin_cents < 1:
        raise ValueError("the coin must be positive")
    if not min(0, total_cents) <= card_cents <= max(0, total_cents):
        raise ValueError("the card part is outside the total")
    rest = total_cents - card_cents
    over = rest % coin_cents
    rounding = coin_cents - over if over * 2 > coin_cents else -over
    return rest + rounding, rounding
