tier: M
category: games
features:
- parsing
- errors
credit: Model-written
functions:
- name: roll_range
  params:
    notation: str
  returns: tuple[int, int]
