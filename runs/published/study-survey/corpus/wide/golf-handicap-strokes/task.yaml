tier: S
category: sport
features:
- integer-edges
- lists
credit: Model-written
functions:
- name: strokes_by_hole
  params:
    handicap: int
    ranks: list[int]
  returns: list[int]
