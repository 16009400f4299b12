tier: S
category: railways
features:
- bits
- integer-edges
credit: Model-written
functions:
- name: shift_days
  params:
    mask: int
    minutes: int
  returns: int
