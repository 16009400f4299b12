tier: S
category: shops
features:
- text
credit: Model-written
functions:
- name: squeeze_label
  params:
    name: str
    width: int
  returns: str
