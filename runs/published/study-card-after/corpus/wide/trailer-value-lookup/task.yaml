tier: S
category: vcs
features:
- text
- parsing
credit: Model-written
functions:
- name: trailer_values
  params:
    lines: list[str]
    key: str
  returns: list[str]
