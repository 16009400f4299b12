tier: S
category: logs
functions:
  - name: next_rotation
    params:
      clock: Clock
      schedule: str
      minute: int
    returns: int
