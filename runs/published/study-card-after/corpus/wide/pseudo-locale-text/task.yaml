tier: S
category: localisation
features:
- text
- state
credit: Model-written
functions:
- name: pseudo_translate
  params:
    message: str
  returns: str
