tier: M
category: logs
functions:
  - name: redact_line
    params:
      line: str
      secrets: list[str]
    returns: str
