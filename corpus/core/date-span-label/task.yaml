tier: S
category: dates
features: [formatting, parsing, errors]
functions:
  - name: span_label
    params:
      first_day: str
      last_day: str
      current_year: int
    returns: str
