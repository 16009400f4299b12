tier: S
category: sensors
features:
- bits
- integer-edges
- floats
- optionals
credit: Model-written
functions:
- name: celsius
  params:
    high: int
    low: int
  returns: float?
