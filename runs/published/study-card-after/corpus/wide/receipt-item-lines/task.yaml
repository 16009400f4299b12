tier: M
category: shops
features:
- formatting
- records
- lists
credit: Model-written
records:
  Item:
    name: str
    count: int
    cents: int
functions:
- name: receipt_lines
  params:
    items: list[Item]
    width: int
  returns: list[str]
