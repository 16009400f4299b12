tier: S
category: versions
functions:
  - name: supported_releases
    params:
      tags: list[str]
      series_count: int
    returns: list[str]
