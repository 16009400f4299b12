tier: L
category: crafts
features:
- modules
- recursion
- parsing
- errors
credit: Model-written
functions:
- name: stitch_effect
  module: stitches
  params:
    stitch: str
  returns: tuple[int, int]
- name: row_effect
  module: rows
  params:
    row: str
  returns: tuple[int, int]
