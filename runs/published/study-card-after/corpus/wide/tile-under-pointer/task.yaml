tier: S
category: graphics
features:
- integer-edges
- optionals
credit: Model-written
functions:
- name: tile_at
  params:
    x: int
    y: int
    size: int
    gap: int
  returns: tuple[int, int]?
