tier: S
category: scheduling
features: [records, errors, integer-edges]
functions:
  - name: send_time
    params:
      clock: Clock
      delay_seconds: int
      quiet_start: int
      quiet_end: int
    returns: int
