tier: M
category: scheduling
features: [sorting, records, errors, state]
records:
  Action:
    kind: str
    name: str
    seats: int
    is_member: bool
  Roster:
    booked: list[str]
    waiting: list[str]
    promoted: list[str]
functions:
  - name: run_waitlist
    params:
      capacity: int
      actions: list[Action]
    returns: Roster
