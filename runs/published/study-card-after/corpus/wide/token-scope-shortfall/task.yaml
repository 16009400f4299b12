tier: S
category: access
features:
- sets
- text
- sorting
credit: Model-written
functions:
- name: missing_scopes
  params:
    granted: str
    needed: list[str]
  returns: list[str]
