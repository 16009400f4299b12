tier: M
category: access
features:
- recursion
- sets
- sorting
- errors
credit: Model-written
records:
  Group:
    name: str
    entries: list[str]
functions:
- name: members_of
  params:
    groups: list[Group]
    name: str
  returns: list[str]
