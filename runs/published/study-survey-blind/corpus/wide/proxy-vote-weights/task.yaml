tier: M
category: voting
features:
- recursion
- maps
- sets
credit: Model-written
functions:
- name: voting_weights
  params:
    present: list[str]
    proxies: map[str]
  returns: map[int]
