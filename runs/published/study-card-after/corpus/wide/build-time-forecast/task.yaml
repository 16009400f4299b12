tier: S
category: builds
features:
- floats
- optionals
credit: Model-written
functions:
- name: seconds_left
  params:
    past: list[float]
    elapsed: float
  returns: float?
