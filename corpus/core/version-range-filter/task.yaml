tier: M
category: versions
features: [parsing, sorting, records, errors]
records:
  Release:
    version: str
    yanked: bool
functions:
  - name: matching_versions
    params:
      releases: list[Release]
      wanted: str
    returns: list[str]
