tier: M
category: voting
features:
- maps
- integer-edges
- state
credit: Model-written
functions:
- name: council_seats
  params:
    votes: map[int]
    seats: int
    threshold: int
  returns: map[int]
