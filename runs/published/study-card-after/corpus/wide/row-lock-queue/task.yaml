tier: M
category: databases
features:
- state
- records
- lists
credit: Model-written
records:
  Request:
    owner: str
    action: str
functions:
- name: lock_holders
  params:
    requests: list[Request]
  returns: tuple[list[str], list[str]]
