tier: S
category: text
functions:
  - name: format_minutes
    params:
      minutes: int
    returns: str
