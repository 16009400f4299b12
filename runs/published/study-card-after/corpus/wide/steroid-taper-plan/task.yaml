tier: M
category: pharmacies
features:
- lists
- errors
- formatting
credit: Model-written
functions:
- name: taper_plan
  params:
    start: int
    percent: int
    tablet: int
    days: int
  returns: list[str]
