tier: S
category: crafts
features:
- bits
- lists
- optionals
credit: Model-written
functions:
- name: mixed_colour
  params:
    parts: list[tuple[int, int]]
  returns: int?
