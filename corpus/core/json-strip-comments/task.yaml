tier: M
category: json
functions:
  - name: strip_comments
    params:
      text: str
    returns: str
