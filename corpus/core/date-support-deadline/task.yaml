tier: M
category: dates
features: [formatting, parsing, sorting, records, optionals, errors]
records:
  Shift:
    weekday: int
    opens: int
    closes: int
  Pause:
    starts: str
    ends: str?
functions:
  - name: reply_deadline
    params:
      opened: str
      budget_minutes: int
      shifts: list[Shift]
      holidays: list[str]
      pauses: list[Pause]
    returns: str?
