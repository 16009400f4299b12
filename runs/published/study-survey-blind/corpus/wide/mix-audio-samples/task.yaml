tier: S
category: music
features:
- integer-edges
- lists
credit: Model-written
functions:
- name: mix
  params:
    first: list[int]
    second: list[int]
    percent: int
  returns: list[int]
