tier: S
category: monitoring
features:
- floats
- errors
credit: Model-written
functions:
- name: budget_left
  params:
    target: float
    hours: list[tuple[int, int]]
  returns: float
