tier: S
category: outdoors
features:
- floats
- records
- optionals
credit: Model-written
records:
  Hut:
    name: str
    x: float
    y: float
    beds: int
functions:
- name: nearest_hut
  params:
    huts: list[Hut]
    x: float
    y: float
    party: int
  returns: tuple[str, float]?
