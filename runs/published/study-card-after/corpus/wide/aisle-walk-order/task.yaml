tier: S
category: warehouses
features:
- sorting
- records
- sets
credit: Model-written
records:
  Pick:
    sku: str
    aisle: int
    bay: int
functions:
- name: walk_order
  params:
    picks: list[Pick]
  returns: list[str]
