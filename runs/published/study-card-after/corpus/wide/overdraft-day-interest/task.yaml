tier: S
category: banking
features:
- floats
- lists
credit: Model-written
functions:
- name: overdraft_interest
  params:
    opening: float
    movements: list[float]
    buffer: float
    yearly_percent: float
  returns: float
