tier: S
category: utilities
features:
- text
- parsing
- errors
credit: Model-written
functions:
- name: billed_units
  params:
    display: str
    digits: int
  returns: int
