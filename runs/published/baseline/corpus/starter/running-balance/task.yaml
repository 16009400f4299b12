tier: S
category: lists
functions:
  - name: running_balance
    params:
      opening: int
      changes: list[int]
    returns: list[int]
