tier: S
category: conformance
functions:
  - name: flip_flag
    params:
      flag: bool
    returns: bool
  - name: flip_sign
    params:
      n: int
    returns: int
  - name: in_guillemets
    params:
      text: str
    returns: str
  - name: only_positive
    params:
      n: int
    returns: int
  - name: print_and_return
    params:
      n: int
    returns: int
  - name: depth_of
    params:
      n: int
    returns: int
