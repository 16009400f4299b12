tier: S
category: rules
features: [errors]
functions:
  - name: battery_label
    params:
      percent: int
    returns: str
