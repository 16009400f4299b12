tier: S
category: editors
features:
- formatting
- lists
credit: Model-written
functions:
- name: gutter
  params:
    total: int
    top: int
    height: int
    cursor: int
  returns: list[str]
