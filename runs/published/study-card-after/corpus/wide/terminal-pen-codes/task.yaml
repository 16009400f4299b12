tier: M
category: terminals
features:
- parsing
- state
- records
- errors
credit: Model-written
records:
  Pen:
    bold: bool
    underline: bool
    colour: int?
functions:
- name: apply_codes
  params:
    pen: Pen
    codes: str
  returns: Pen
