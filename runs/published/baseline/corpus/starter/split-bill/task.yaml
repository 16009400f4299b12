tier: S
category: arithmetic
functions:
  - name: split_bill
    params:
      cents: int
      people: int
    returns: tuple[int, int]
