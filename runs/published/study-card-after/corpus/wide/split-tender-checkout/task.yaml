tier: M
category: shops
features:
- records
- errors
- state
credit: Model-written
records:
  Tender:
    kind: str
    cents: int
  Settlement:
    change: int
    left_on_gift: int
    owed: int
functions:
- name: settle
  params:
    food: int
    other: int
    tenders: list[Tender]
  returns: Settlement
