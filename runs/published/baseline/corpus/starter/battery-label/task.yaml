tier: S
category: rules
functions:
  - name: battery_label
    params:
      percent: int
    returns: str
