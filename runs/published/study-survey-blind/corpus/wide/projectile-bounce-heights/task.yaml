tier: S
category: games
features:
- floats
- lists
credit: Model-written
functions:
- name: bounce_heights
  params:
    height: float
    keep: float
    floor: float
  returns: list[float]
