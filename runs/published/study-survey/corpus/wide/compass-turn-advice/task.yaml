tier: S
category: outdoors
features:
- integer-edges
- formatting
credit: Model-written
functions:
- name: turn_advice
  params:
    heading: int
    bearing: int
  returns: str
