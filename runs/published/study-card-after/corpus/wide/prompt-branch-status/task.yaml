tier: S
category: vcs
features:
- formatting
- optionals
credit: Model-written
functions:
- name: prompt_status
  params:
    branch: str?
    commit: str
    ahead: int
    behind: int
    dirty: bool
  returns: str
