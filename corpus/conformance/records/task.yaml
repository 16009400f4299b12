tier: S
category: conformance
records:
  Part:
    label: str
    in_stock: int
    fragile: bool
functions:
  - name: restock_part
    params:
      part: Part
    returns: Part
