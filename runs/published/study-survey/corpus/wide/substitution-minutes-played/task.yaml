tier: L
category: sport
features:
- modules
- state
- maps
- errors
credit: Model-written
records:
  Change:
    minute: int
    leaving: str
    entering: str
functions:
- name: after_change
  module: lineup
  params:
    players: list[str]
    change: Change
  returns: list[str]
- name: minutes_played
  module: minutes
  params:
    starters: list[str]
    changes: list[Change]
    length: int
  returns: map[int]
