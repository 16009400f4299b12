tier: S
category: farms
features:
- sets
- maps
- sorting
credit: Model-written
functions:
- name: allowed_crops
  params:
    history: list[str]
    families: map[str]
    rest: int
  returns: list[str]
