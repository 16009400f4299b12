tier: L
category: clinics
features:
- modules
- records
- optionals
- state
credit: Model-written
records:
  Vitals:
    pulse: int?
    breaths: int?
    tenths: int?
functions:
- name: vital_points
  module: score
  params:
    vitals: Vitals
  returns: list[int]
- name: ward_actions
  module: watch
  params:
    rounds: list[Vitals]
  returns: list[str]
