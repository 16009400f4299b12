tier: S
category: library
features:
- sets
- lists
- sorting
credit: Model-written
functions:
- name: missing_issues
  params:
    held: list[int]
  returns: list[int]
