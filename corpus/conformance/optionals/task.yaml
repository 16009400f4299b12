tier: S
category: conformance
functions:
  - name: first_given
    params:
      first: int?
      second: int?
    returns: int?
