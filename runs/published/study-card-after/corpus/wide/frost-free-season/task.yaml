tier: S
category: weather
features:
- lists
- optionals
credit: Model-written
functions:
- name: frost_free_span
  params:
    lows: list[int]
    midsummer: int
  returns: tuple[int, int]?
