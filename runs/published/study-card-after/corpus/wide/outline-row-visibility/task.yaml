tier: S
category: spreadsheets
features:
- state
- lists
- sets
credit: Model-written
functions:
- name: visible_rows
  params:
    levels: list[int]
    collapsed: list[int]
  returns: list[int]
