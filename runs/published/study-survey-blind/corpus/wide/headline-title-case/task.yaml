tier: M
category: publishing
features:
- text
- sets
credit: Model-written
functions:
- name: headline_case
  params:
    headline: str
    minor: list[str]
  returns: str
