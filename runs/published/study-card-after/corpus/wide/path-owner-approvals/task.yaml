tier: L
category: vcs
features:
- modules
- sets
- sorting
- text
credit: Model-written
records:
  Rule:
    pattern: str
    owners: list[str]
functions:
- name: owners_of
  module: owners
  params:
    rules: list[Rule]
    path: str
  returns: list[str]
- name: still_needed
  module: review
  params:
    rules: list[Rule]
    paths: list[str]
    author: str
    approvers: list[str]
  returns: list[str]
