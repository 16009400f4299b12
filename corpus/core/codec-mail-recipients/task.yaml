tier: M
category: codecs
records:
  Recipient:
    name: str?
    address: str
    team: str?
functions:
  - name: parse_recipients
    params:
      line: str
    returns: list[Recipient]
