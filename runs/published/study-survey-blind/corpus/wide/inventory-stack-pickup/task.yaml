tier: M
category: games
features:
- records
- lists
- optionals
- maps
credit: Model-written
records:
  Stack:
    item: str
    count: int
functions:
- name: pick_up
  params:
    slots: list[Stack?]
    found: Stack
    limits: map[int]
  returns: tuple[list[Stack?], int]
