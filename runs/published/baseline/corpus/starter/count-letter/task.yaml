tier: S
category: text
features: [text]
functions:
  - name: count_letter
    params:
      phrase: str
      letter: str
    returns: int
