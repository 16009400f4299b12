tier: S
category: warehouse
features: [parsing, sets, sorting, errors]
functions:
  - name: walk_order
    params:
      bins: list[str]
    returns: list[str]
