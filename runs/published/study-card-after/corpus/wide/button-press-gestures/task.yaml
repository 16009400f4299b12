tier: M
category: embedded
features:
- state
- lists
- errors
credit: Model-written
functions:
- name: gestures
  params:
    edges: list[int]
  returns: list[str]
