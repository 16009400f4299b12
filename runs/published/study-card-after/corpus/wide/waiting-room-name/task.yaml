tier: S
category: clinics
features:
- text
- formatting
credit: Model-written
functions:
- name: screen_name
  params:
    full_name: str
    ticket: int
  returns: str
