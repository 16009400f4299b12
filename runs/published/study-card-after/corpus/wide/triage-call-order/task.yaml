tier: M
category: clinics
features:
- sorting
- records
- state
credit: Model-written
records:
  Patient:
    name: str
    arrived: int
    level: int
    minutes: int
functions:
- name: call_order
  params:
    patients: list[Patient]
  returns: list[tuple[str, int]]
