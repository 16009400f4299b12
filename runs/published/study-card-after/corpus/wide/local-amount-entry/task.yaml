tier: M
category: localisation
features:
- parsing
- errors
- integer-edges
credit: Model-written
functions:
- name: read_amount
  params:
    text: str
    group_mark: str
    decimal_mark: str
  returns: int
