tier: S
category: warehouses
features:
- floats
- optionals
credit: Model-written
functions:
- name: count_by_weight
  params:
    gross: float
    tare: float
    samples: list[float]
  returns: int?
