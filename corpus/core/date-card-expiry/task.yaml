tier: S
category: dates
features: [parsing, records, errors]
functions:
  - name: card_status
    params:
      expiry: str
      warn_days: int
      clock: Clock
    returns: str
