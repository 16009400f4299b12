tier: M
category: bookkeeping
features:
- records
- optionals
- sets
credit: Model-written
records:
  Entry:
    day: int
    cents: int
    memo: str
functions:
- name: pair_entries
  params:
    bank: list[Entry]
    books: list[Entry]
  returns: list[int?]
