tier: M
category: hotels
features:
- lists
- records
- optionals
- errors
credit: Model-written
records:
  Night:
    cents: int?
    min_stay: int
    no_arrival: bool
functions:
- name: quote_stay
  params:
    calendar: list[Night]
    arrive: int
    nights: int
  returns: int
