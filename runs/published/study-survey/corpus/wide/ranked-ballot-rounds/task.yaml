tier: M
category: voting
features:
- maps
- state
- optionals
- lists
credit: Model-written
functions:
- name: elimination_order
  params:
    candidates: list[str]
    ballots: list[list[str]]
  returns: list[str]
