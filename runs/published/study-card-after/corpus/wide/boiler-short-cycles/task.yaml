tier: S
category: energy
features:
- state
- lists
credit: Model-written
functions:
- name: burner_starts
  params:
    temperatures: list[int]
    target: int
    rest: int
  returns: list[int]
