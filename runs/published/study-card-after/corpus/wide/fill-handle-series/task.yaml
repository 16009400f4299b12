tier: S
category: spreadsheets
features:
- text
- parsing
- formatting
credit: Model-written
functions:
- name: fill_down
  params:
    seed: str
    count: int
  returns: list[str]
