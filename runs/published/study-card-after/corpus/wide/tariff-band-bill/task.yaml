tier: L
category: energy
features:
- modules
- records
- integer-edges
- formatting
credit: Model-written
records:
  Band:
    first: int
    stop: int
    price: int
functions:
- name: price_at
  module: tariff
  params:
    bands: list[Band]
    hour: int
  returns: int?
- name: energy_bill
  module: bill
  params:
    bands: list[Band]
    standard: int
    start_hour: int
    usage: list[int]
  returns: list[str]
