tier: M
category: factories
features:
- bits
- state
- errors
credit: Model-written
functions:
- name: panel_states
  params:
    events: list[tuple[str, int]]
  returns: list[int]
