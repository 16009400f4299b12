tier: M
category: localisation
features:
- maps
- sets
- sorting
- parsing
credit: Model-written
functions:
- name: audit_catalog
  params:
    source: map[str]
    translated: map[str]
  returns: list[str]
