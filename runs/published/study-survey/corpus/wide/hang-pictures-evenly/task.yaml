tier: S
category: museum
features:
- floats
- lists
- errors
credit: Model-written
functions:
- name: hook_positions
  params:
    wall: float
    widths: list[float]
  returns: list[float]
