tier: S
category: lists
features: [lists]
functions:
  - name: sum_evens
    params:
      numbers: list[int]
    returns: int
