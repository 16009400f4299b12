tier: M
category: insurance
features: [sorting, records, errors, state]
records:
  Plan:
    deductible: int
    family_deductible: int
    yearly_limit: int
  Claim:
    member: str
    day: int
    kind: str
    billed: int
    allowed: int
    in_network: bool
functions:
  - name: settle_claims
    params:
      plan: Plan
      claims: list[Claim]
    returns: list[tuple[int, int]]
