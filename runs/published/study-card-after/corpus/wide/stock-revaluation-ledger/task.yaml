tier: M
category: warehouses
features:
- integer-edges
- state
- errors
credit: Model-written
functions:
- name: stock_value
  params:
    moves: list[tuple[int, int]]
  returns: tuple[int, int, int]
