tier: M
category: json
features: [parsing, state]
functions:
  - name: close_truncated
    params:
      text: str
    returns: str
