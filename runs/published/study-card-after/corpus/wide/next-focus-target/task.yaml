tier: S
category: interfaces
features:
- lists
- optionals
- integer-edges
credit: Model-written
functions:
- name: move_focus
  params:
    enabled: list[bool]
    current: int
    presses: int
  returns: int?
