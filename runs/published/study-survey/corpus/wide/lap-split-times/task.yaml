tier: S
category: sport
features:
- lists
- errors
credit: Model-written
functions:
- name: lap_splits
  params:
    passings: list[int]
  returns: tuple[list[int], int]
