tier: M
category: codecs
features: [parsing, records, optionals, errors, state]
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
