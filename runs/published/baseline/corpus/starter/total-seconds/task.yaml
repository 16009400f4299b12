tier: S
category: arithmetic
functions:
  - name: total_seconds
    params:
      hours: int
      minutes: int
      seconds: int
    returns: int
