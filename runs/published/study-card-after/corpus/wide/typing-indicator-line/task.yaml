tier: S
category: chat
features:
- formatting
- maps
- sorting
credit: Model-written
functions:
- name: typing_line
  params:
    last_key: map[int]
    me: str
    now: int
  returns: str
