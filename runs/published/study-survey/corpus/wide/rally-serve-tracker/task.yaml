tier: M
category: sport
features:
- state
- errors
- records
credit: Model-written
records:
  Board:
    left: int
    right: int
    server: str
    over: bool
functions:
- name: scoreboard
  params:
    rallies: str
    target: int
  returns: Board
