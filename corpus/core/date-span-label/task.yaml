tier: S
category: dates
functions:
  - name: span_label
    params:
      first_day: str
      last_day: str
      current_year: int
    returns: str
