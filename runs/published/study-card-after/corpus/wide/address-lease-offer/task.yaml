tier: M
category: networks
features:
- records
- optionals
- sets
credit: Model-written
records:
  Lease:
    client: str
    host: int
    expires: int
functions:
- name: offer_host
  params:
    leases: list[Lease]
    client: str
    wanted: int?
    low: int
    high: int
    now: int
  returns: int?
