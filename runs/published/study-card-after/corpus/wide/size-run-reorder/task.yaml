tier: L
category: shops
features:
- modules
- parsing
- formatting
- maps
credit: Model-written
functions:
- name: size_rank
  module: sizes
  params:
    label: str
  returns: int?
- name: reorder_note
  module: reorder
  params:
    stock: map[int]
    target: int
    pack: int
  returns: str
