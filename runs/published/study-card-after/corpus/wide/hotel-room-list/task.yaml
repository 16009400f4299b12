tier: S
category: hotels
features:
- parsing
- lists
credit: Model-written
functions:
- name: expand_rooms
  params:
    text: str
  returns: list[int]
