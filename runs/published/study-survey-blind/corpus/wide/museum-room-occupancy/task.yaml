tier: M
category: museum
features:
- state
- maps
- optionals
- records
credit: Model-written
records:
  Scan:
    visitor: str
    room: str?
functions:
- name: peak_visitors
  params:
    scans: list[Scan]
  returns: map[int]
