tier: M
category: farms
features:
- maps
- lists
- formatting
credit: Model-written
functions:
- name: pack_eggs
  params:
    weights: list[int]
    box: int
  returns: list[str]
