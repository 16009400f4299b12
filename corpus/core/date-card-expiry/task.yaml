tier: S
category: dates
functions:
  - name: card_status
    params:
      expiry: str
      warn_days: int
      clock: Clock
    returns: str
