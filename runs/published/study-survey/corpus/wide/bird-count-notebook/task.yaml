tier: M
category: outdoors
features:
- parsing
- maps
- text
- errors
credit: Model-written
functions:
- name: bird_totals
  params:
    notes: list[str]
  returns: map[int]
