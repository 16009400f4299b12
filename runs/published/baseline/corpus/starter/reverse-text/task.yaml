tier: S
category: text
features: [text]
functions:
  - name: reverse_text
    params:
      phrase: str
    returns: str
