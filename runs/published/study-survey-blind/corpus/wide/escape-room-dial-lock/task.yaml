tier: M
category: puzzles
features:
- state
- parsing
- integer-edges
- errors
credit: Model-written
functions:
- name: dial_stops
  params:
    moves: str
    marks: int
  returns: list[int]
