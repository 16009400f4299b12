tier: S
category: monitoring
functions:
  - name: alarm_index
    params:
      readings: list[int?]
      low: int
      high: int
      threshold: int
    returns: int?
