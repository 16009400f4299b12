tier: S
category: post
features:
- optionals
- lists
credit: Model-written
functions:
- name: hours_to_emptying
  params:
    times: list[tuple[int, int]]
    day: int
    hour: int
  returns: int?
