tier: S
category: localisation
features:
- integer-edges
- errors
- formatting
credit: Model-written
functions:
- name: counted_noun
  params:
    count: int
    forms: str
  returns: str
