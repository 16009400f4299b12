tier: M
category: factories
features:
- floats
- records
- optionals
credit: Model-written
records:
  Run:
    minutes: int
    made: int
    scrap: int
    ideal_seconds: float
  Rates:
    uptime: float
    pace: float?
    quality: float?
functions:
- name: shift_rates
  params:
    shift_minutes: int
    breaks: int
    runs: list[Run]
  returns: Rates?
