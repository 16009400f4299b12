tier: M
category: spreadsheets
features:
- formatting
- text
- integer-edges
credit: Model-written
functions:
- name: show_number
  params:
    value: int
    picture: str
  returns: str
