tier: M
category: sensors
features:
- floats
- sorting
- errors
- records
credit: Model-written
records:
  Point:
    raw: int
    actual: float
functions:
- name: calibrate
  params:
    points: list[Point]
    readings: list[int]
  returns: list[float?]
