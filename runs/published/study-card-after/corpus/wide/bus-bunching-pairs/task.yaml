tier: S
category: buses
features:
- sorting
- lists
credit: Model-written
functions:
- name: bunched_buses
  params:
    arrivals: list[tuple[str, int]]
    headway: int
  returns: list[tuple[str, str]]
