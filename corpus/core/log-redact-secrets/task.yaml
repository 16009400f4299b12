tier: M
category: logs
features: [text]
functions:
  - name: redact_line
    params:
      line: str
      secrets: list[str]
    returns: str
