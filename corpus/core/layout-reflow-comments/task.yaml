tier: M
category: layout
features: [text, formatting]
functions:
  - name: reflow_comments
    params:
      lines: list[str]
      width: int
    returns: list[str]
