tier: M
category: outdoors
features:
- bits
- lists
- optionals
credit: Model-written
functions:
- name: first_stay
  params:
    pitches: list[int]
    nights: int
    month_days: int
  returns: tuple[int, int]?
