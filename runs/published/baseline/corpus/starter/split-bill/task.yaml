tier: S
category: arithmetic
features: [errors]
functions:
  - name: split_bill
    params:
      cents: int
      people: int
    returns: tuple[int, int]
