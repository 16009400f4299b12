tier: S
category: embedded
features:
- state
- lists
credit: Model-written
functions:
- name: battery_bars
  params:
    readings: list[int]
    bars: int
  returns: list[int]
