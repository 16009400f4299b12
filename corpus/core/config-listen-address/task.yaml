tier: S
category: config
functions:
  - name: parse_listen
    params:
      setting: str
      usual_port: int
    returns: tuple[str, int]
