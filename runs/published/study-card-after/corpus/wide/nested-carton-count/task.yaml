tier: M
category: warehouses
features:
- recursion
- parsing
- maps
credit: Model-written
functions:
- name: unpack_note
  params:
    note: str
  returns: map[int]
