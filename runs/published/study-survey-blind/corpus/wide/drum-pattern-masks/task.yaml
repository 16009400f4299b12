tier: L
category: music
features:
- modules
- bits
- text
- errors
credit: Model-written
functions:
- name: step_mask
  module: pattern
  params:
    steps: str
  returns: int
- name: busy_steps
  module: groove
  params:
    rows: list[str]
    swing: int
  returns: list[int]
