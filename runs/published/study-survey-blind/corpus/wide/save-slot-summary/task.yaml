tier: L
category: games
features:
- modules
- formatting
- records
- optionals
credit: Model-written
records:
  Save:
    hero: str
    level: int
    seconds: int
    gold: int
functions:
- name: short_gold
  module: labels
  params:
    gold: int
  returns: str
- name: slot_lines
  module: menu
  params:
    saves: list[Save?]
  returns: list[str]
