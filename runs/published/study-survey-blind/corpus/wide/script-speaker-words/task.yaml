tier: M
category: theatre
features:
- parsing
- maps
- state
credit: Model-written
functions:
- name: words_by_role
  params:
    script: str
  returns: map[int]
