tier: S
category: databases
features:
- optionals
- floats
- sets
credit: Model-written
functions:
- name: column_average
  params:
    cells: list[int?]
    unique_only: bool
  returns: float?
