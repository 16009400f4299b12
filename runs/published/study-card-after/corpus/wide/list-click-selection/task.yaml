tier: M
category: interfaces
features:
- sets
- state
- errors
credit: Model-written
functions:
- name: selection
  params:
    count: int
    clicks: list[tuple[str, int]]
  returns: list[int]
