tier: S
category: railways
features:
- parsing
- optionals
credit: Model-written
functions:
- name: chainage_metres
  params:
    text: str
  returns: int?
