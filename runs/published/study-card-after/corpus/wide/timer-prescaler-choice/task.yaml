tier: M
category: embedded
features:
- integer-edges
- optionals
- records
credit: Model-written
records:
  Setting:
    prescaler: int
    reload: int
    miss: int
functions:
- name: timer_setting
  params:
    clock_hz: int
    micros: int
    prescalers: list[int]
  returns: Setting?
