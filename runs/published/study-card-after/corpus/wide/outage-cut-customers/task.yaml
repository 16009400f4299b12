tier: S
category: utilities
features:
- recursion
- records
credit: Model-written
records:
  Node:
    name: str
    feeder: str
    customers: int
    backup: bool
functions:
- name: customers_cut
  params:
    nodes: list[Node]
    failed: str
  returns: int
