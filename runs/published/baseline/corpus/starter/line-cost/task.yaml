tier: S
category: lookups
functions:
  - name: line_cost
    params:
      prices: map[int]
      item: str
      quantity: int
    returns: int?
