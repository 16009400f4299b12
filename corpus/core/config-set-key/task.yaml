tier: M
category: config
features: [text, lists, optionals, errors]
functions:
  - name: set_key
    params:
      lines: list[str]
      section: str
      key: str
      value: str?
    returns: list[str]
