tier: S
category: banking
features:
- text
credit: Model-written
functions:
- name: clean_reference
  params:
    text: str
  returns: str
