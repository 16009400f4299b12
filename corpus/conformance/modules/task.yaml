tier: S
category: conformance
functions:
  - module: doubling
    name: times_two
    params:
      n: int
    returns: int
  - module: quadrupling
    name: times_four
    params:
      n: int
    returns: int
