tier: S
category: shipping
features:
- bits
- lists
credit: Model-written
functions:
- name: carton_marks
  params:
    items: list[int]
  returns: int
