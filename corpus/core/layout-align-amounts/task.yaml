tier: S
category: layout
features: [text, formatting]
functions:
  - name: align_amounts
    params:
      cells: list[str]
    returns: list[str]
