tier: S
category: school
features:
- lists
- errors
credit: Model-written
functions:
- name: snake_groups
  params:
    ranked: list[str]
    groups: int
  returns: list[list[str]]
