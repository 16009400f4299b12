tier: M
category: json
features: [parsing, errors, state]
functions:
  - name: strip_comments
    params:
      text: str
    returns: str
