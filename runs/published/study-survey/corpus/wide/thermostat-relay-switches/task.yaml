tier: M
category: home
features:
- state
- floats
- optionals
credit: Model-written
functions:
- name: relay_switches
  params:
    readings: list[float?]
    goal: float
    band: float
    rest: int
  returns: list[int]
