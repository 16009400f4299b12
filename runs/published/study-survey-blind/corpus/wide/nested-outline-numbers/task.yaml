tier: M
category: publishing
features:
- lists
- state
- errors
- formatting
credit: Model-written
functions:
- name: outline_numbers
  params:
    levels: list[int]
  returns: list[str]
