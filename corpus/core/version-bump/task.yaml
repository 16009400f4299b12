tier: S
category: versions
functions:
  - name: bump_version
    params:
      current: str
      step: str
    returns: str
