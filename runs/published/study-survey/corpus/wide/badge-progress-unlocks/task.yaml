tier: L
category: games
features:
- modules
- sets
- recursion
- records
credit: Model-written
records:
  Badge:
    name: str
    points: int
    needs: list[str]
functions:
- name: unlockable
  module: badges
  params:
    badge: Badge
    held: list[str]
    points: int
  returns: bool
- name: unlock_waves
  module: unlocks
  params:
    badges: list[Badge]
    points: int
    bonus: int
  returns: list[list[str]]
