tier: S
category: editors
features:
- text
credit: Model-written
functions:
- name: home_column
  params:
    line: str
    column: int
  returns: int
