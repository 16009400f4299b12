tier: S
category: home
features:
- lists
- maps
- integer-edges
- errors
credit: Model-written
functions:
- name: chore_rota
  params:
    people: list[str]
    chores: list[str]
    week: int
  returns: map[str]
