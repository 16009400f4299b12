tier: S
category: config
features: [parsing, errors]
functions:
  - name: parse_listen
    params:
      setting: str
      usual_port: int
    returns: tuple[str, int]
