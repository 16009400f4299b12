tier: M
category: booking
features: [sorting, records, errors, state]
records:
  BookingAction:
    hour: int
    verb: str
    party: str
    seats: int
  Roster:
    confirmed: list[str]
    offers: list[tuple[str, int]]
    waiting: list[str]
functions:
  - name: roster_at
    params:
      capacity: int
      offer_hours: int
      actions: list[BookingAction]
      now: int
    returns: Roster
