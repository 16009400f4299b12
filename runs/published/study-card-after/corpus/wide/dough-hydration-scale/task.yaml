tier: M
category: recipes
features:
- floats
- records
- errors
- maps
credit: Model-written
records:
  Part:
    name: str
    role: str
    grams: float
functions:
- name: rescale_dough
  params:
    parts: list[Part]
    hydration: float
    total: float
  returns: map[float]
