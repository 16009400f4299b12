tier: L
category: spreadsheets
features:
- modules
- recursion
- parsing
- errors
credit: Model-written
functions:
- name: cells_in
  module: areas
  params:
    area: str
  returns: list[str]
- name: cell_value
  module: sums
  params:
    sheet: map[str]
    cell: str
  returns: int
