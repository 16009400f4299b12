tier: S
category: games
features:
- integer-edges
credit: Model-written
functions:
- name: move_token
  params:
    square: int
    steps: int
    size: int
  returns: tuple[int, int]
