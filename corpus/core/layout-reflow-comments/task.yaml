tier: M
category: layout
functions:
  - name: reflow_comments
    params:
      lines: list[str]
      width: int
    returns: list[str]
