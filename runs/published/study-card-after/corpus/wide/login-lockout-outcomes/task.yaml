tier: M
category: access
features:
- state
- maps
- records
credit: Model-written
records:
  Attempt:
    user: str
    at: int
    correct: bool
functions:
- name: login_outcomes
  params:
    attempts: list[Attempt]
  returns: list[str]
