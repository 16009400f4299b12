tier: S
category: backups
features:
- lists
- errors
credit: Model-written
functions:
- name: restore_chain
  params:
    kinds: str
    target: int
  returns: list[int]
