tier: M
category: spreadsheets
features:
- sorting
- parsing
- text
credit: Model-written
functions:
- name: sorted_rows
  params:
    cells: list[str]
    descending: bool
  returns: list[int]
