tier: L
category: logs
features: [parsing, maps, sorting, records, optionals, errors, modules]
records:
  Entry:
    moment: int
    lines: list[str]
functions:
  - module: stamps
    name: parse_stamp
    params:
      word: str
      clock: Clock
    returns: int?
  - module: entries
    name: read_entries
    params:
      text: str
      clock: Clock
    returns: list[Entry]
  - module: timeline
    name: merge_logs
    params:
      files: Files
      clock: Clock
      window_seconds: int
    returns: list[str]
