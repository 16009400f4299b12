tier: S
category: theatre
features:
- floats
- lists
credit: Model-written
functions:
- name: light_level
  params:
    cues: list[tuple[float, float]]
    time: float
  returns: float
