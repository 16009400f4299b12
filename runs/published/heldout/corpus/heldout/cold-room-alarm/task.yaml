tier: S
category: monitoring
features: [lists, optionals, errors, state]
functions:
  - name: alarm_index
    params:
      readings: list[int?]
      low: int
      high: int
      threshold: int
    returns: int?
