tier: S
category: outdoors
features:
- state
- lists
credit: Model-written
functions:
- name: total_climb
  params:
    heights: list[int]
    noise: int
  returns: tuple[int, int]
