tier: S
category: networks
features:
- integer-edges
- state
credit: Model-written
functions:
- name: lost_packets
  params:
    numbers: list[int]
  returns: tuple[int, int]
