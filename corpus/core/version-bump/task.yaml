tier: S
category: versions
features: [parsing, errors]
functions:
  - name: bump_version
    params:
      current: str
      step: str
    returns: str
