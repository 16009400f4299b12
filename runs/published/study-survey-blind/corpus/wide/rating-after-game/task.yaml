tier: S
category: sport
features:
- floats
credit: Model-written
functions:
- name: new_rating
  params:
    own: float
    other: float
    result: float
    games: int
  returns: float
