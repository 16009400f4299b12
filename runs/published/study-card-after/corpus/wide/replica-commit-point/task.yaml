tier: S
category: databases
features:
- sorting
- maps
- errors
credit: Model-written
functions:
- name: commit_point
  params:
    applied: map[int]
    voters: list[str]
  returns: int
