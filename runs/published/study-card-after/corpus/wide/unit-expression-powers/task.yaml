tier: L
category: measurements
features:
- modules
- recursion
- parsing
- maps
credit: Model-written
functions:
- name: unit_powers
  module: powers
  params:
    text: str
  returns: map[int]
- name: tidy_unit
  module: notation
  params:
    text: str
  returns: str
