tier: L
category: genealogy
features:
- modules
- recursion
- maps
- optionals
credit: Model-written
functions:
- name: ancestors
  module: lineage
  params:
    mothers: map[str]
    person: str
  returns: list[str]
- name: relation
  module: kinship
  params:
    mothers: map[str]
    first: str
    second: str
  returns: str?
