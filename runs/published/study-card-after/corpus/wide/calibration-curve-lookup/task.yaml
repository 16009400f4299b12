tier: M
category: laboratories
features:
- floats
- sorting
- optionals
- errors
credit: Model-written
functions:
- name: concentrations
  params:
    standards: list[tuple[int, float]]
    signals: list[int]
    dilution: float
  returns: list[float?]
