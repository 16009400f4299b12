tier: S
category: rules
functions:
  - name: clamp_number
    params:
      amount: int
      low: int
      high: int
    returns: int
