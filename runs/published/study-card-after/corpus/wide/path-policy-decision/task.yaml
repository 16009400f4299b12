tier: M
category: access
features:
- records
- text
- optionals
credit: Model-written
records:
  Grant:
    who: str
    folder: str
    allow: bool
functions:
- name: deciding_grant
  params:
    grants: list[Grant]
    user: str
    teams: list[str]
    path: str
  returns: tuple[bool, int?]
