tier: S
category: interfaces
features:
- floats
- optionals
credit: Model-written
functions:
- name: thumb
  params:
    content: float
    viewport: float
    scrolled: float
    track: float
  returns: tuple[float, float]?
