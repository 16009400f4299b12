tier: M
category: energy
features:
- state
- records
- lists
credit: Model-written
records:
  Slot:
    solar: int
    load: int
    cheap: bool
  Totals:
    bought: int
    sold: int
    stored: int
functions:
- name: run_battery
  params:
    slots: list[Slot]
    capacity: int
    rate: int
  returns: Totals
