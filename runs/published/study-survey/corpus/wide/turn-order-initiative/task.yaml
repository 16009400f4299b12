tier: M
category: games
features:
- state
- sorting
- records
credit: Model-written
records:
  Fighter:
    name: str
    speed: int
functions:
- name: next_turns
  params:
    fighters: list[Fighter]
    turns: int
  returns: list[str]
