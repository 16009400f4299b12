tier: M
category: railways
features:
- bits
- state
- optionals
- errors
credit: Model-written
functions:
- name: reserve_seats
  params:
    seats: list[int]
    requests: list[tuple[int, int]]
  returns: tuple[list[int?], list[int]]
