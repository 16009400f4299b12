tier: M
category: logistics
features: [lists, records, errors]
records:
  Stay:
    arrival_day: int
    pickup_day: int
    free_days: int
    closures: list[int]
    holds: list[tuple[int, int]]
  Bill:
    last_free_day: int
    lines: list[tuple[int, int]]
    total_cents: int
functions:
  - name: storage_bill
    params:
      stay: Stay
      tariff: list[tuple[int, int]]
    returns: Bill
