tier: L
category: voting
features:
- modules
- formatting
- sorting
- lists
credit: Model-written
functions:
- name: whole_percents
  module: shares
  params:
    counts: list[int]
  returns: list[int]
- name: poll_chart
  module: chart
  params:
    options: list[tuple[str, int]]
  returns: list[str]
