tier: M
category: measurements
features:
- formatting
- integer-edges
- errors
credit: Model-written
functions:
- name: report_mass
  params:
    micrograms: int
    figures: int
  returns: str
