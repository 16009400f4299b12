tier: XL
category: engines
features:
- parsing
- formatting
- integer-edges
- errors
credit: Model-written. The expected values come from Python's decimal.
functions:
- name: decimal_op
  params:
    op: str
    a: str
    b: str
    precision: int
    rounding: str
  returns: str
