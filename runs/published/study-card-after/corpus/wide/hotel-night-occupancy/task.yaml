tier: S
category: hotels
features:
- records
- lists
credit: Model-written
records:
  Stay:
    arrive: int
    depart: int
    rooms: int
functions:
- name: oversold_nights
  params:
    stays: list[Stay]
    capacity: int
    nights: int
  returns: list[tuple[int, int]]
