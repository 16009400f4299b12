tier: S
category: engineering
features: [text, errors]
functions:
  - name: next_revision
    params:
      current: str
      release: bool
    returns: str
