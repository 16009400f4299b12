tier: S
category: genealogy
features:
- lists
- formatting
- maps
credit: Model-written
functions:
- name: age_bands
  params:
    ages: list[int]
    width: int
    top: int
  returns: map[int]
