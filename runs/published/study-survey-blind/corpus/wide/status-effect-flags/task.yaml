tier: S
category: games
features:
- bits
credit: Model-written
functions:
- name: apply_potion
  params:
    status: int
    grants: int
    cures: int
    immune: int
  returns: tuple[int, int]
