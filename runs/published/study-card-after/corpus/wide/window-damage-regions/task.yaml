tier: L
category: graphics
features:
- modules
- records
- optionals
- lists
credit: Model-written
records:
  Rect:
    x: int
    y: int
    w: int
    h: int
functions:
- name: clip
  module: rects
  params:
    rect: Rect
    width: int
    height: int
  returns: Rect?
- name: repaint
  module: damage
  params:
    dirty: list[Rect]
    width: int
    height: int
  returns: list[Rect]
