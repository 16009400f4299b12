tier: M
category: config
functions:
  - name: set_key
    params:
      lines: list[str]
      section: str
      key: str
      value: str?
    returns: list[str]
