tier: M
category: interfaces
features:
- records
- integer-edges
credit: Model-written
records:
  Box:
    x: int
    y: int
    w: int
    h: int
functions:
- name: place_tooltip
  params:
    target: Box
    w: int
    h: int
    screen_w: int
    screen_h: int
  returns: Box
