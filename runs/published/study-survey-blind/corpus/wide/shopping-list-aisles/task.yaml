tier: L
category: home
features:
- modules
- text
- sorting
- maps
credit: Model-written
functions:
- name: plain_name
  module: names
  params:
    entry: str
  returns: str
- name: by_aisle
  module: route
  params:
    entries: list[str]
    aisles: map[int]
  returns: list[str]
