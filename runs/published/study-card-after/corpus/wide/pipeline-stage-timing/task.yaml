tier: L
category: builds
features:
- modules
- recursion
- errors
- formatting
credit: Model-written
records:
  Step:
    name: str
    seconds: int
    needs: list[str]
functions:
- name: finish_times
  module: timing
  params:
    steps: list[Step]
  returns: map[int]
- name: timeline
  module: chart
  params:
    steps: list[Step]
    scale: int
  returns: list[str]
