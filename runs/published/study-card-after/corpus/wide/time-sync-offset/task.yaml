tier: S
category: networks
features:
- integer-edges
- errors
credit: Model-written
functions:
- name: clock_offset
  params:
    sent: int
    received: int
    replied: int
    returned: int
  returns: tuple[int, int]
