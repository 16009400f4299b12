tier: S
category: music
features:
- bits
- lists
- errors
credit: Model-written
functions:
- name: delta_bytes
  params:
    ticks: int
  returns: list[int]
