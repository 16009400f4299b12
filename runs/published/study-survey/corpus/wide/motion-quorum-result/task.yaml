tier: S
category: voting
features:
- text
- errors
credit: Model-written
functions:
- name: motion_result
  params:
    votes: str
    members: int
  returns: str
