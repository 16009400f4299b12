tier: S
category: lists
features: [lists, state]
functions:
  - name: running_balance
    params:
      opening: int
      changes: list[int]
    returns: list[int]
