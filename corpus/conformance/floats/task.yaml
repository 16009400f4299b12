tier: S
category: conformance
tolerance: 1.0e-9
functions:
  - name: ratio_of
    params:
      top: float
      bottom: float
    returns: float
