tier: M
category: logs
features: [maps, records, errors, state]
functions:
  - name: append_lines
    params:
      files: Files
      log_path: str
      lines: list[str]
      max_size: int
      keep: int
    returns: Files
