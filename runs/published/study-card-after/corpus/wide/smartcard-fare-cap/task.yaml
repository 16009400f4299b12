tier: M
category: buses
features:
- state
- records
- maps
credit: Model-written
records:
  Tap:
    card: str
    minute: int
    zone: int
functions:
- name: tap_charges
  params:
    taps: list[Tap]
    fares: list[int]
    cap: int
  returns: list[int]
