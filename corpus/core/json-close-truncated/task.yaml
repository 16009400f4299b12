tier: M
category: json
functions:
  - name: close_truncated
    params:
      text: str
    returns: str
