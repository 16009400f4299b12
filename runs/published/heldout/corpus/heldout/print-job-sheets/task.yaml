tier: S
category: printing
features: [lists, records, errors]
records:
  Section:
    pages: int
    colour: bool
    front_start: bool
functions:
  - name: count_sheets
    params:
      sections: list[Section]
      per_side: int
      duplex: bool
    returns: tuple[int, int]
