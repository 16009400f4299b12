tier: S
category: puzzles
features:
- text
- sets
- optionals
credit: Model-written
functions:
- name: first_bad_step
  params:
    words: list[str]
    allowed: list[str]
  returns: int?
