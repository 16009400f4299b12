tier: S
category: bookkeeping
features:
- formatting
- integer-edges
credit: Model-written
functions:
- name: in_thousands
  params:
    amount: int
  returns: str
