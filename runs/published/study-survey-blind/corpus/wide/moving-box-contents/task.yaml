tier: M
category: home
features:
- recursion
- parsing
- optionals
- text
credit: Model-written
functions:
- name: box_path
  params:
    packing: str
    wanted: str
  returns: list[str]?
