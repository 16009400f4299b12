tier: M
category: banking
features:
- state
- maps
- records
credit: Model-written
records:
  Message:
    action: str
    tag: str
    cents: int
functions:
- name: run_card
  params:
    balance: int
    messages: list[Message]
  returns: tuple[int, int, list[int]]
