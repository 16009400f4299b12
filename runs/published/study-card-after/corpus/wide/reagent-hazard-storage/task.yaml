tier: M
category: laboratories
features:
- sets
- records
- lists
- optionals
credit: Model-written
records:
  Bottle:
    name: str
    hazards: list[str]
    litres: int
functions:
- name: shelve_bottles
  params:
    bottles: list[Bottle]
    clashes: list[tuple[str, str]]
    cabinets: list[int]
  returns: list[int?]
