tier: M
category: restaurants
features:
- sorting
- records
- maps
credit: Model-written
records:
  Shift:
    name: str
    minutes: int
    trainee: bool
functions:
- name: share_tips
  params:
    shifts: list[Shift]
    cash: int
    note: int
  returns: map[int]
