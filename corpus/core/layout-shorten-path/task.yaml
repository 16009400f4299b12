tier: S
category: layout
functions:
  - name: shorten_path
    params:
      location: str
      width: int
    returns: str
