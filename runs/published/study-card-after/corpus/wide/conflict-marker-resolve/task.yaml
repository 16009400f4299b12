tier: M
category: vcs
features:
- state
- lists
- errors
credit: Model-written
functions:
- name: resolve_conflicts
  params:
    lines: list[str]
    choices: str
  returns: list[str]
