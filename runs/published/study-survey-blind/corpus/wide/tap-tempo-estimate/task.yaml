tier: S
category: music
features:
- floats
- lists
- optionals
credit: Model-written
functions:
- name: tapped_tempo
  params:
    taps: list[float]
  returns: float?
