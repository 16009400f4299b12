tier: S
category: text
functions:
  - name: reverse_text
    params:
      phrase: str
    returns: str
