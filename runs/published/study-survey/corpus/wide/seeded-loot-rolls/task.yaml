tier: S
category: games
features:
- integer-edges
- state
- bits
credit: Model-written
functions:
- name: loot_rolls
  params:
    seed: int
    count: int
    sides: int
  returns: list[int]
