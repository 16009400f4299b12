tier: S
category: music
features:
- formatting
- integer-edges
credit: Model-written
functions:
- name: time_left
  params:
    position_ms: int
    length_ms: int
  returns: str
