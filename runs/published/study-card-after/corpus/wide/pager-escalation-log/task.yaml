tier: M
category: monitoring
features:
- lists
- sets
- formatting
- optionals
credit: Model-written
records:
  Tier:
    people: list[str]
    wait: int
functions:
- name: pages_sent
  params:
    tiers: list[Tier]
    away: list[str]
    acked_at: int?
    rounds: int
  returns: list[str]
