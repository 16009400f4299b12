tier: S
category: laboratories
features:
- formatting
- errors
credit: Model-written
functions:
- name: well_name
  params:
    sample: int
    by_column: bool
  returns: str
