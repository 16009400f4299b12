tier: S
category: access
features:
- bits
- lists
credit: Model-written
functions:
- name: effective_mask
  params:
    initial: int
    overrides: list[tuple[int, int]]
  returns: int
