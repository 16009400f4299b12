tier: S
category: money
features: [errors, integer-edges]
functions:
  - name: cash_due
    params:
      total_cents: int
      card_cents: int
      coin_cents: int
    returns: tuple[int, int]
