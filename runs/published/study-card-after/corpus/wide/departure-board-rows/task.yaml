tier: M
category: railways
features:
- formatting
- sorting
- records
- optionals
credit: Model-written
records:
  Train:
    planned: int
    place: str
    delay: int?
    platform: int?
functions:
- name: board_rows
  params:
    trains: list[Train]
    now: int
    rows: int
  returns: list[str]
