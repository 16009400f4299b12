tier: S
category: logs
functions:
  - name: collapse_repeats
    params:
      lines: list[str]
    returns: list[str]
