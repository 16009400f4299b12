tier: S
category: json
functions:
  - name: quote_for_script
    params:
      text: str
    returns: str
