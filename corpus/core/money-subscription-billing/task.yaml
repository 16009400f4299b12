tier: L
category: money
features: [formatting, parsing, records, errors, state, modules]
records:
  Change:
    day: str
    kind: str
    cents: int
  Invoice:
    day: str
    reason: str
    collected_cents: int
    balance_cents: int
functions:
  - module: cycles
    name: renewal_day
    params:
      anchor: str
      months: int
    returns: str
  - module: proration
    name: unused_cents
    params:
      price_cents: int
      starts: str
      ends: str
      day: str
    returns: int
  - module: billing
    name: bill_subscription
    params:
      first_day: str
      price_cents: int
      changes: list[Change]
      through: str
    returns: list[Invoice]
