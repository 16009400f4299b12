tier: M
category: post
features:
- parsing
- text
- optionals
credit: Model-written
functions:
- name: round_for
  params:
    rules: list[str]
    house: str
  returns: str?
