tier: S
category: lists
features: [lists]
functions:
  - name: count_above
    params:
      numbers: list[int]
      threshold: int
    returns: int
