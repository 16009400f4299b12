tier: S
category: post
features:
- integer-edges
- lists
credit: Model-written
functions:
- name: meter_spend
  params:
    readings: list[int]
  returns: int
