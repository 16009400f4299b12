tier: M
category: theatre
features:
- sets
- sorting
- lists
credit: Model-written
functions:
- name: quick_changes
  params:
    scenes: list[list[str]]
    casting: map[str]
  returns: list[tuple[int, str]]
