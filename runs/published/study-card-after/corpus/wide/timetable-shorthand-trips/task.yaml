tier: L
category: buses
features:
- modules
- parsing
- sorting
- errors
credit: Model-written
functions:
- name: expand_times
  module: timetable
  params:
    text: str
  returns: list[int]
- name: best_connection
  module: transfer
  params:
    first: str
    ride: int
    second: str
    ready: int
  returns: tuple[int, int]?
