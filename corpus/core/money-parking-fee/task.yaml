tier: S
category: money
features: [records, optionals, errors]
records:
  Tariff:
    grace_minutes: int
    first_hour_cents: int
    half_hour_cents: int
    day_cap_cents: int?
functions:
  - name: parking_fee
    params:
      minutes: int
      tariff: Tariff
    returns: int
