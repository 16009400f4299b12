tier: L
category: monitoring
features:
- modules
- parsing
- floats
- maps
credit: Model-written
records:
  Sample:
    name: str
    value: int
    at: int
functions:
- name: read_sample
  module: scrape
  params:
    line: str
  returns: Sample?
- name: per_second
  module: rates
  params:
    lines: list[str]
  returns: map[float]
