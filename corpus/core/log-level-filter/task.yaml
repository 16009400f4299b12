tier: S
category: logs
features: [text, lists, errors]
functions:
  - name: filter_by_level
    params:
      lines: list[str]
      minimum: str
    returns: list[str]
