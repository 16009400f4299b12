tier: S
category: conformance
functions:
  - name: swap_pair
    params:
      pair: tuple[int, str]
    returns: tuple[str, int]
