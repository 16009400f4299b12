tier: S
category: logs
features: [records, errors, integer-edges]
functions:
  - name: next_rotation
    params:
      clock: Clock
      schedule: str
      minute: int
    returns: int
