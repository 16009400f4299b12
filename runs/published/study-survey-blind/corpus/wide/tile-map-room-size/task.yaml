tier: M
category: games
features:
- recursion
- sets
- lists
credit: Model-written
functions:
- name: room_survey
  params:
    rows: list[str]
    row: int
    column: int
  returns: tuple[int, int]
