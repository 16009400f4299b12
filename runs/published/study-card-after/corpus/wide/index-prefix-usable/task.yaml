tier: S
category: databases
features:
- sets
- lists
credit: Model-written
functions:
- name: usable_columns
  params:
    index_columns: list[str]
    equal: list[str]
    bounded: list[str]
  returns: list[str]
