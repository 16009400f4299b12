tier: M
category: publishing
features: [sorting, records, errors, state]
records:
  Contract:
    tiers: list[tuple[int, int]]
    advance: int
    reserve_percent: int
    minimum_payment: int
  Period:
    sold: int
    returned: int
    clearance: int
    licence_cents: int
  Statement:
    earned: int
    reserve: int
    paid: int
    balance: int
functions:
  - name: royalty_statements
    params:
      contract: Contract
      periods: list[Period]
      closing: bool
    returns: list[Statement]
