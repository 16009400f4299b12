tier: M
category: scheduling
features: [lists, sorting, records, errors]
records:
  Span:
    starts: int
    ends: int
  Guest:
    must_attend: bool
    utc_offset_minutes: int
    day_starts: int
    day_ends: int
    buffer_minutes: int
    busy: list[Span]
  Slot:
    starts: int
    missing: list[int]
functions:
  - name: suggest_slots
    params:
      guests: list[Guest]
      search: Span
      duration: int
      wanted: int
    returns: list[Slot]
