tier: L
category: versions
features: [parsing, maps, sorting, records, errors, modules]
records:
  Change:
    levels: map[str]
    summary: str
  Outcome:
    released: map[str]
    files: Files
functions:
  - module: versions
    name: bump
    params:
      version: str
      level: str
    returns: str
  - module: versions
    name: allows
    params:
      wanted: str
      version: str
    returns: bool
  - module: changes
    name: parse_change
    params:
      source: str
    returns: Change
  - module: workspace
    name: release_workspace
    params:
      files: Files
    returns: Outcome
