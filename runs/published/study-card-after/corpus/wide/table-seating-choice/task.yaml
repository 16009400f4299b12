tier: M
category: restaurants
features:
- records
- optionals
- lists
credit: Model-written
records:
  Table:
    seats: int
    taken: bool
    joins_next: bool
functions:
- name: seat_party
  params:
    tables: list[Table]
    guests: int
  returns: list[int]?
