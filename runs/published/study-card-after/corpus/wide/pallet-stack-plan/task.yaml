tier: L
category: warehouses
features:
- modules
- sorting
- records
- optionals
credit: Model-written
records:
  Box:
    code: str
    kilos: int
    bears: int
functions:
- name: spare_load
  module: stack
  params:
    boxes: list[Box]
  returns: int?
- name: build_stacks
  module: plan
  params:
    boxes: list[Box]
    max_boxes: int
  returns: list[list[str]]
