tier: M
category: sport
features:
- formatting
- sorting
- optionals
credit: Model-written
functions:
- name: result_lines
  params:
    times: list[tuple[str, int?]]
  returns: list[str]
