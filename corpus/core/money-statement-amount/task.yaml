tier: S
category: money
functions:
  - name: statement_cents
    params:
      text: str
    returns: int
