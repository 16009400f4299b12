tier: S
category: school
features:
- text
- errors
credit: Model-written
functions:
- name: sheet_score
  params:
    key: str
    answers: str
  returns: int
