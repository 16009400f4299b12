tier: L
category: crafts
features:
- modules
- floats
- records
- errors
credit: Model-written
records:
  Segment:
    target: float
    rate: float
    hold: float
functions:
- name: segment_hours
  module: segments
  params:
    start: float
    segment: Segment
  returns: float
- name: hours_above
  module: firing
  params:
    start: float
    segments: list[Segment]
    limit: float
  returns: float
