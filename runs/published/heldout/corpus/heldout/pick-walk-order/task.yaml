tier: S
category: warehouse
functions:
  - name: walk_order
    params:
      bins: list[str]
    returns: list[str]
