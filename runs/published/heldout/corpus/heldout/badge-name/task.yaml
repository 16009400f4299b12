tier: S
category: events
functions:
  - name: badge_name
    params:
      full_name: str
      width: int
    returns: str
