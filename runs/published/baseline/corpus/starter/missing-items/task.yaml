tier: S
category: lookups
features: [lists, sets]
functions:
  - name: missing_items
    params:
      needed: list[str]
      packed: list[str]
    returns: list[str]
