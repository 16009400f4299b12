tier: M
category: warehouses
features:
- sorting
- records
- optionals
- errors
credit: Model-written
records:
  Lot:
    code: str
    units: int
    expires: int?
functions:
- name: pick_lots
  params:
    lots: list[Lot]
    wanted: int
    earliest: int
  returns: list[tuple[str, int]]
