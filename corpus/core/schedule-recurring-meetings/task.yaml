tier: L
category: scheduling
features: [parsing, sorting, records, optionals, errors, modules]
records:
  Rule:
    frequency: str
    interval: int
    weekdays: list[int]
    month_days: list[int]
    pick: int?
    total: int?
  Edit:
    original: str
    moved_to: str?
functions:
  - module: weeks
    name: week_start
    params:
      day: str
    returns: str
  - module: rules
    name: parse_rule
    params:
      rule: str
    returns: Rule
  - module: series
    name: meeting_days
    params:
      first_day: str
      rule: str
      edits: list[Edit]
      view_first: str
      view_last: str
    returns: list[str]
