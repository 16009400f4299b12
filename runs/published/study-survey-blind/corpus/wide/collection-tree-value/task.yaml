tier: M
category: museum
features:
- recursion
- records
- optionals
- sorting
credit: Model-written
records:
  Node:
    name: str
    parent: str?
    value: int
functions:
- name: valuation_lines
  params:
    nodes: list[Node]
  returns: list[str]
