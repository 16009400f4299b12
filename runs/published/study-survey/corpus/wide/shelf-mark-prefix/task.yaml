tier: S
category: library
features:
- text
credit: Model-written
functions:
- name: shelf_mark
  params:
    surname: str
    year: int
  returns: str
