tier: M
category: backups
features:
- maps
- sets
- sorting
credit: Model-written
functions:
- name: sync_plan
  params:
    synced: map[str]
    here: map[str]
    there: map[str]
  returns: list[str]
