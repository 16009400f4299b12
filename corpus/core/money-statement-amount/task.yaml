tier: S
category: money
features: [parsing, errors]
functions:
  - name: statement_cents
    params:
      text: str
    returns: int
