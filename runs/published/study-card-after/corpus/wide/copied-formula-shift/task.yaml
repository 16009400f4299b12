tier: M
category: spreadsheets
features:
- parsing
- text
- formatting
credit: Model-written
functions:
- name: shift_formula
  params:
    formula: str
    right: int
    down: int
  returns: str
