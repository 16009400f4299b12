tier: M
category: laboratories
features:
- lists
- state
- errors
credit: Model-written
functions:
- name: chart_alarms
  params:
    values: list[int]
    mean: int
    sigma: int
  returns: list[tuple[int, str]]
