tier: S
category: weather
features:
- integer-edges
- optionals
- lists
credit: Model-written
functions:
- name: net_veer
  params:
    bearings: list[int?]
  returns: int
