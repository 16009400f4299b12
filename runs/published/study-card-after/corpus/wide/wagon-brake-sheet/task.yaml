tier: M
category: railways
features:
- records
- floats
- optionals
credit: Model-written
records:
  Wagon:
    tonnes: float
    braked: float?
    top_speed: int
  Sheet:
    percent: float
    speed: int
functions:
- name: brake_sheet
  params:
    wagons: list[Wagon]
  returns: Sheet?
