tier: S
category: warehouses
features:
- parsing
- errors
- records
credit: Model-written
records:
  Location:
    zone: str
    rack: int
    level: int
functions:
- name: read_location
  params:
    code: str
  returns: Location
