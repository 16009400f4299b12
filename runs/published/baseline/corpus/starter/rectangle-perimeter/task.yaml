tier: S
category: arithmetic
functions:
  - name: rectangle_perimeter
    params:
      width: int
      height: int
    returns: int
