tier: M
category: farms
features:
- floats
- state
- records
credit: Model-written
records:
  Day:
    rain: float
    demand: float
    no_pumping: bool
functions:
- name: irrigate
  params:
    days: list[Day]
    capacity: float
    allowance: float
  returns: tuple[list[float], float]
