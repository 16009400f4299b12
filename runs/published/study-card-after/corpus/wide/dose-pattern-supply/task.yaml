tier: S
category: pharmacies
features:
- parsing
- errors
credit: Model-written
functions:
- name: days_of_supply
  params:
    pattern: str
    tablets: int
  returns: int
