tier: M
category: utilities
features: [lists, sorting, records, errors]
records:
  Reading:
    day: int
    dial: int
    official: bool
functions:
  - name: period_usage
    params:
      readings: list[Reading]
      digits: int
      daily_limit: int
      boundaries: list[int]
    returns: list[tuple[int, bool]]
