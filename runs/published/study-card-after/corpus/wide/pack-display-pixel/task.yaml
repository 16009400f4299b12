tier: S
category: graphics
features:
- bits
- errors
credit: Model-written
functions:
- name: pixel_bytes
  params:
    red: int
    green: int
    blue: int
    inverted: bool
  returns: list[int]
