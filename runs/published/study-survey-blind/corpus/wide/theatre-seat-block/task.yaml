tier: M
category: theatre
features:
- text
- optionals
- lists
credit: Model-written
functions:
- name: best_block
  params:
    rows: list[str]
    party: int
  returns: tuple[int, int]?
