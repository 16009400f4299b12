tier: M
category: puzzles
features:
- lists
- text
- records
credit: Model-written
records:
  Slot:
    number: int
    across: bool
    length: int
functions:
- name: crossword_slots
  params:
    grid: list[str]
  returns: list[Slot]
