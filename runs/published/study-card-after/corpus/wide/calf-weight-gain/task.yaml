tier: S
category: farms
features:
- floats
- optionals
- records
credit: Model-written
records:
  Weighing:
    day: int
    kilos: float
functions:
- name: projected_weight
  params:
    weighings: list[Weighing]
    sale_day: int
  returns: float?
