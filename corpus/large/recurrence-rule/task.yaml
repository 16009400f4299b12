tier: XL
category: engines
features:
- parsing
- lists
- records
credit: Model-written. The expected values come from dateutil's rrule.
functions:
- name: expand_rule
  params:
    start: str
    rule: str
    last: str
    limit: int
  returns: list[str]
