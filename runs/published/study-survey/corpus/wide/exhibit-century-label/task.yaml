tier: S
category: museum
features:
- formatting
- integer-edges
- errors
credit: Model-written
functions:
- name: century_label
  params:
    year: int
  returns: str
