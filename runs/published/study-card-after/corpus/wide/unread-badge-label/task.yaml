tier: M
category: chat
features:
- records
- formatting
- optionals
credit: Model-written
records:
  Channel:
    mode: str
    last_read: int
    newest: int
    mentions: list[int]
functions:
- name: badge
  params:
    channels: list[Channel]
    quiet: bool
  returns: str?
