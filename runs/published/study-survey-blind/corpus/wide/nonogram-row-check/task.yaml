tier: S
category: puzzles
features:
- text
- lists
credit: Model-written
functions:
- name: wrong_rows
  params:
    rows: list[str]
    clues: list[list[int]]
  returns: list[int]
