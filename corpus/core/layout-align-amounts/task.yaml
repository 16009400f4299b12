tier: S
category: layout
functions:
  - name: align_amounts
    params:
      cells: list[str]
    returns: list[str]
