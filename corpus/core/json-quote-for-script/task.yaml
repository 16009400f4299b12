tier: S
category: json
features: [text]
functions:
  - name: quote_for_script
    params:
      text: str
    returns: str
