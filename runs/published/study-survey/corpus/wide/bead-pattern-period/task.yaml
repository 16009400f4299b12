tier: S
category: crafts
features:
- lists
credit: Model-written
functions:
- name: repeating_unit
  params:
    beads: list[str]
  returns: list[str]
