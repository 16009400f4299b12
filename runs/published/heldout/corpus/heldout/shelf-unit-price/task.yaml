tier: S
category: retail
features: [formatting, parsing, errors]
functions:
  - name: unit_price
    params:
      price_cents: int
      deposit_cents: int
      pack: str
    returns: str
