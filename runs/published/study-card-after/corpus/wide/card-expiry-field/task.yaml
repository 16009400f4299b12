tier: S
category: forms
features:
- text
- formatting
credit: Model-written
functions:
- name: expiry_field
  params:
    typed: str
  returns: str
