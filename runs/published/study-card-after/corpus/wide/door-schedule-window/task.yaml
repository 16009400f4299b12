tier: S
category: access
features:
- bits
- integer-edges
credit: Model-written
functions:
- name: door_open
  params:
    days: int
    opens: int
    closes: int
    minute: int
  returns: bool
