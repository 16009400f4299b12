tier: L
category: shipping
features:
- modules
- parsing
- maps
- errors
credit: Model-written
records:
  Goods:
    code: str
    count: int
    cents: int
functions:
- name: read_goods
  module: goods
  params:
    line: str
  returns: Goods
- name: duty_by_chapter
  module: duty
  params:
    lines: list[str]
    rates: map[int]
    free_limit: int
  returns: map[int]
