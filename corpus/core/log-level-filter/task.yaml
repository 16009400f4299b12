tier: S
category: logs
functions:
  - name: filter_by_level
    params:
      lines: list[str]
      minimum: str
    returns: list[str]
