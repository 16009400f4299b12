tier: S
category: retail
functions:
  - name: unit_price
    params:
      price_cents: int
      deposit_cents: int
      pack: str
    returns: str
