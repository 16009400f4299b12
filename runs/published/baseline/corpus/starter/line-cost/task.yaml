tier: S
category: lookups
features: [maps, optionals]
functions:
  - name: line_cost
    params:
      prices: map[int]
      item: str
      quantity: int
    returns: int?
