tier: S
category: lookups
functions:
  - name: missing_items
    params:
      needed: list[str]
      packed: list[str]
    returns: list[str]
