tier: M
category: library
features:
- state
- lists
- records
- errors
credit: Model-written
records:
  Event:
    action: str
    reader: str
functions:
- name: hold_queue
  params:
    events: list[Event]
  returns: list[str]
