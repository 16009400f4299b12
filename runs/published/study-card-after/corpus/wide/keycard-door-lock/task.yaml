tier: M
category: hotels
features:
- state
- integer-edges
- records
credit: Model-written
records:
  Swipe:
    role: str
    serial: int
    bolted: bool
functions:
- name: door_lights
  params:
    current: int
    swipes: list[Swipe]
  returns: tuple[str, int]
