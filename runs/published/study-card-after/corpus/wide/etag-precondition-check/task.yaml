tier: S
category: apis
features:
- parsing
- optionals
credit: Model-written
functions:
- name: may_write
  params:
    header: str?
    current: str?
  returns: bool
