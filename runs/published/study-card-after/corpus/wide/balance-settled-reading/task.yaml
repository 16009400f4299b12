tier: S
category: laboratories
features:
- floats
- optionals
- lists
credit: Model-written
functions:
- name: settled_mass
  params:
    readings: list[float]
    count: int
    spread: float
  returns: float?
