tier: L
category: databases
features:
- modules
- optionals
- maps
- parsing
credit: Model-written
functions:
- name: judge_row
  module: logic
  params:
    row: map[int]
    condition: str
  returns: bool?
- name: partition_rows
  module: query
  params:
    rows: list[map[int]]
    clause: str
  returns: tuple[list[int], list[int]]
