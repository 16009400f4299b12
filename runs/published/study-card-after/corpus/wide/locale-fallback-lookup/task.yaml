tier: L
category: localisation
features:
- modules
- text
- maps
- optionals
credit: Model-written
functions:
- name: fallback_chain
  module: tags
  params:
    tag: str
    parents: map[str]
  returns: list[str]
- name: translate
  module: catalog
  params:
    messages: map[str]
    key: str
    wanted: list[str]
    parents: map[str]
  returns: str?
