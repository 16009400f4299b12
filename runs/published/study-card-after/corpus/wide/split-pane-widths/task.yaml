tier: M
category: terminals
features:
- recursion
- parsing
credit: Model-written
functions:
- name: pane_sizes
  params:
    layout: str
    width: int
    height: int
  returns: list[tuple[int, int]]
