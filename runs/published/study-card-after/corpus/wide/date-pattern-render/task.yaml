tier: M
category: localisation
features:
- formatting
- parsing
- errors
- state
credit: Model-written
records:
  Day:
    year: int
    month: int
    day: int
functions:
- name: render_date
  params:
    pattern: str
    moment: Day
    months: list[str]
  returns: str
