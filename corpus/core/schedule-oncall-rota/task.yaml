tier: L
category: scheduling
features: [sorting, records, optionals, errors, state, floats, modules]
records:
  OffsetChange:
    at: int
    offset_minutes: int
  Zone:
    offset_minutes: int
    changes: list[OffsetChange]
  Rota:
    people: list[str]
    first_handover: int
    shift_days: int
    shifts: int
    zone: Zone
  Duty:
    person: str?
    starts: int
    ends: int
functions:
  - module: zones
    name: utc_minute
    params:
      local_minute: int
      zone: Zone
    returns: int
  - module: turns
    name: turn_order
    params:
      people: list[str]
      shifts: int
      random: Random
    returns: list[str]
  - module: oncall
    name: oncall_timeline
    params:
      rota: Rota
      absences: list[Duty]
      overrides: list[Duty]
      random: Random
    returns: list[Duty]
