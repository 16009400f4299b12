tier: S
category: factories
features:
- maps
- sorting
credit: Model-written
functions:
- name: main_causes
  params:
    stops: list[tuple[str, int]]
    percent: int
  returns: list[str]
