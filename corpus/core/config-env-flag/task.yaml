tier: S
category: config
features: [text, maps, records, errors]
functions:
  - name: read_flag
    params:
      env: Env
      name: str
      fallback: bool
    returns: bool
