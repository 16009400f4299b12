tier: S
category: banking
features:
- bits
- optionals
credit: Model-written
functions:
- name: closest_mandate
  params:
    mandates: list[int]
    signed: int
  returns: int?
