tier: L
category: versions
features: [parsing, maps, records, optionals, errors, modules]
records:
  Need:
    name: str
    relation: str?
    version: str?
  Plan:
    install: list[str]
    unmet: list[str]
    requests: list[HttpRequest]
functions:
  - module: ordering
    name: compare_versions
    params:
      first: str
      second: str
    returns: int
  - module: needs
    name: parse_depends
    params:
      line: str
    returns: list[list[Need]]
  - module: planner
    name: plan_install
    params:
      wanted: str
      installed: map[str]
      mirrors: list[str]
      http: Http
    returns: Plan
