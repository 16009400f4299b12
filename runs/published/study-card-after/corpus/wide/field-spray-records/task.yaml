tier: L
category: farms
features:
- modules
- floats
- records
- maps
credit: Model-written
records:
  Spray:
    field: str
    product: str
    day: int
    litres: float
functions:
- name: hectares
  module: fields
  params:
    strips: list[tuple[float, float, float]]
  returns: float
- name: overdosed
  module: audit
  params:
    sprays: list[Spray]
    plots: map[tuple[float, float, float]]
    limits: map[float]
  returns: list[str]
