tier: S
category: engineering
functions:
  - name: next_revision
    params:
      current: str
      release: bool
    returns: str
