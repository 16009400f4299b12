tier: L
category: school
features:
- modules
- parsing
- errors
- maps
credit: Model-written
functions:
- name: parse_bounds
  module: bounds
  params:
    text: str
  returns: list[tuple[str, int]]
- name: grade_counts
  module: tally
  params:
    text: str
    marks: list[int]
  returns: map[int]
