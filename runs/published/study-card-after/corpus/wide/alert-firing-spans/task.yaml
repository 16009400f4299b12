tier: M
category: monitoring
features:
- state
- floats
- optionals
- records
credit: Model-written
records:
  Span:
    fired: int
    cleared: int?
    peak: float
functions:
- name: firing_spans
  params:
    samples: list[float?]
    high: float
    low: float
    patience: int
  returns: list[Span]
