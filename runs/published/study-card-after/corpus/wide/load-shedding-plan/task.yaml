tier: M
category: energy
features:
- sorting
- records
- optionals
credit: Model-written
records:
  Feeder:
    name: str
    kilowatts: int
    last_cut: int?
    essential: bool
functions:
- name: shed_feeders
  params:
    feeders: list[Feeder]
    needed: int
  returns: list[str]?
