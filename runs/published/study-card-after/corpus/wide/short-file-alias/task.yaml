tier: M
category: filesystems
features:
- text
- formatting
- sets
credit: Model-written
functions:
- name: short_alias
  params:
    name: str
    taken: list[str]
  returns: str
