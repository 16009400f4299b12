tier: L
category: procurement
features: [maps, records, optionals, errors, state, modules]
records:
  Person:
    manager: str?
    limit_cents: int
    deputy: str?
    away: list[tuple[int, int]]
  Spend:
    requester: str
    beneficiary: str?
    vendor: str
    day: int
    cents: int
functions:
  - module: orgchart
    name: managers_above
    params:
      staff: map[Person]
      name: str
    returns: list[str]
  - module: standins
    name: acting_for
    params:
      staff: map[Person]
      name: str
      day: int
      barred: list[str]
    returns: str?
  - module: routing
    name: approvers
    params:
      staff: map[Person]
      spend: Spend
      history: list[Spend]
    returns: list[str]?
