tier: M
category: sport
features:
- recursion
- optionals
- maps
- errors
credit: Model-written
functions:
- name: knockout_path
  params:
    slots: list[str?]
    strength: map[int]
  returns: list[str]
