tier: S
category: school
features:
- text
- state
credit: Model-written
functions:
- name: longest_absence
  params:
    register: str
  returns: tuple[int, int]
