tier: S
category: config
functions:
  - name: read_flag
    params:
      env: Env
      name: str
      fallback: bool
    returns: bool
