tier: S
category: versions
features: [parsing, sorting]
functions:
  - name: supported_releases
    params:
      tags: list[str]
      series_count: int
    returns: list[str]
