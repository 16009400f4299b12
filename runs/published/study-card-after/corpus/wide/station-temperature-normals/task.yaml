tier: L
category: weather
features:
- modules
- floats
- optionals
- lists
credit: Model-written
functions:
- name: fill_gaps
  module: gaps
  params:
    readings: list[float?]
    longest: int
  returns: list[float?]
- name: degree_days
  module: heating
  params:
    readings: list[float?]
    per_day: int
    threshold: float
  returns: list[float?]
