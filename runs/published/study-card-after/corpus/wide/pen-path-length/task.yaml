tier: M
category: graphics
features:
- floats
- parsing
- errors
- state
credit: Model-written
functions:
- name: ink_length
  params:
    path: str
  returns: float
