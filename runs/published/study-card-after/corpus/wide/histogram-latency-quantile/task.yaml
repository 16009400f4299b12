tier: M
category: monitoring
features:
- floats
- errors
- optionals
credit: Model-written
functions:
- name: latency_at
  params:
    buckets: list[tuple[int, int]]
    total: int
    percent: int
  returns: float?
