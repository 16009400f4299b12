tier: M
category: buses
features:
- state
- parsing
- optionals
credit: Model-written
functions:
- name: first_breach
  params:
    log: str
  returns: int?
