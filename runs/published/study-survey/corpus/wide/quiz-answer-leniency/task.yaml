tier: S
category: puzzles
features:
- text
- lists
credit: Model-written
functions:
- name: answer_accepted
  params:
    given: str
    accepted: list[str]
  returns: bool
