tier: S
category: events
features: [text, errors]
functions:
  - name: badge_name
    params:
      full_name: str
      width: int
    returns: str
