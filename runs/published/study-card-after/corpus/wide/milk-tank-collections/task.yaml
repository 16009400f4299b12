tier: S
category: farms
features:
- state
- lists
credit: Model-written
functions:
- name: tank_losses
  params:
    milkings: list[int]
    capacity: int
    every: int
  returns: tuple[int, int]
