tier: M
category: weather
features:
- parsing
- records
- optionals
credit: Model-written
records:
  Report:
    wind: int?
    gust: int?
    ceiling: int?
    degrees: int?
functions:
- name: read_report
  params:
    text: str
  returns: Report
