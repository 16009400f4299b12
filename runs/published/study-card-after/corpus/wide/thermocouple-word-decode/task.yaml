tier: S
category: measurements
features:
- bits
- integer-edges
- optionals
credit: Model-written
functions:
- name: probe_degrees
  params:
    word: int
  returns: int?
