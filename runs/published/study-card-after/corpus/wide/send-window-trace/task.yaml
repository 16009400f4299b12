tier: M
category: networks
features:
- state
- lists
credit: Model-written
functions:
- name: window_trace
  params:
    events: str
    threshold: int
    limit: int
  returns: list[int]
