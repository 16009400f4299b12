tier: M
category: crafts
features:
- sorting
- lists
- errors
credit: Model-written
functions:
- name: cutting_plan
  params:
    pieces: list[int]
    plank: int
    kerf: int
  returns: list[list[int]]
