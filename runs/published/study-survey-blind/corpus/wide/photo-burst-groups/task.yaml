tier: S
category: photos
features:
- lists
- sorting
credit: Model-written
functions:
- name: bursts
  params:
    times: list[int]
    gap: int
  returns: list[list[int]]
