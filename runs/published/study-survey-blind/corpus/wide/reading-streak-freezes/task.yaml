tier: M
category: library
features:
- state
- sets
- records
credit: Model-written
records:
  Streak:
    current: int
    best: int
    freezes: int
functions:
- name: reading_streak
  params:
    days_read: list[int]
    today: int
  returns: Streak
