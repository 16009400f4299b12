tier: S
category: lists
functions:
  - name: sum_evens
    params:
      numbers: list[int]
    returns: int
