tier: M
category: weather
features:
- records
- lists
- state
credit: Model-written
records:
  Storm:
    start: int
    hours: int
    total: int
    peak: int
functions:
- name: find_storms
  params:
    rain: list[int]
    dry_gap: int
    least: int
  returns: list[Storm]
