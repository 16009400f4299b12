tier: M
category: shipping
features:
- floats
- records
- errors
credit: Model-written
records:
  Crate:
    length: float
    width: float
    height: float
    kilos: float
    stackable: bool
functions:
- name: freight_cost
  params:
    crates: list[Crate]
    breaks: list[tuple[float, float]]
  returns: float
