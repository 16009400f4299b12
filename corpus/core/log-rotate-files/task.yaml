tier: M
category: logs
functions:
  - name: append_lines
    params:
      files: Files
      log_path: str
      lines: list[str]
      max_size: int
      keep: int
    returns: Files
