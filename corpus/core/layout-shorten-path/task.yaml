tier: S
category: layout
features: [text, errors]
functions:
  - name: shorten_path
    params:
      location: str
      width: int
    returns: str
