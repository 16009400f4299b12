tier: M
category: vcs
features:
- parsing
- optionals
credit: Model-written
functions:
- name: new_line_number
  params:
    diff: list[str]
    old_line: int
  returns: int?
