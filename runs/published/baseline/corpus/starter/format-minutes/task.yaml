tier: S
category: text
features: [formatting, errors]
functions:
  - name: format_minutes
    params:
      minutes: int
    returns: str
