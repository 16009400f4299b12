tier: S
category: embedded
features:
- integer-edges
- optionals
- lists
credit: Model-written
functions:
- name: first_bad_kick
  params:
    ticks: list[int]
    earliest: int
    latest: int
  returns: tuple[int, int]?
