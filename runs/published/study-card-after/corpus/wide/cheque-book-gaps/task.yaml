tier: S
category: banking
features:
- sets
- lists
credit: Model-written
functions:
- name: outstanding_cheques
  params:
    first: int
    cleared: list[int]
    cancelled: list[int]
  returns: list[int]
