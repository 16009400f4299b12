tier: M
category: post
features:
- state
- optionals
- lists
- maps
credit: Model-written
functions:
- name: assign_lockers
  params:
    sizes: list[int]
    events: list[tuple[str, int]]
  returns: list[int?]
