tier: S
category: conformance
functions:
  - name: with_entry
    params:
      counts: map[int]
      key: str
      n: int
    returns: map[int]
