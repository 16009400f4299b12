tier: L
category: factories
features:
- modules
- recursion
- maps
- errors
credit: Model-written
records:
  Usage:
    parent: str
    part: str
    count: int
functions:
- name: build_depth
  module: assembly
  params:
    usages: list[Usage]
    item: str
  returns: int
- name: parts_to_buy
  module: shortage
  params:
    usages: list[Usage]
    stock: map[int]
    item: str
    wanted: int
  returns: map[int]
