tier: S
category: caches
features:
- maps
- text
- sorting
credit: Model-written
functions:
- name: purged_keys
  params:
    tags_by_key: map[str]
    tag: str
  returns: list[str]
