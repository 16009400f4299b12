tier: S
category: logs
features: [formatting, lists]
functions:
  - name: collapse_repeats
    params:
      lines: list[str]
    returns: list[str]
