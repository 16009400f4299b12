tier: S
category: shops
features:
- recursion
- maps
- optionals
credit: Model-written
functions:
- name: markup_for
  params:
    path: str
    markups: map[int]
  returns: int?
