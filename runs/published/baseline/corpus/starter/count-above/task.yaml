tier: S
category: lists
functions:
  - name: count_above
    params:
      numbers: list[int]
      threshold: int
    returns: int
