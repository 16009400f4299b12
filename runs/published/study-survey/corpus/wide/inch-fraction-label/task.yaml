tier: S
category: crafts
features:
- formatting
- integer-edges
credit: Model-written
functions:
- name: inch_label
  params:
    sixteenths: int
  returns: str
