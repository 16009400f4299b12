tier: L
category: devtools
features: [text, maps, sorting, records, errors, modules]
records:
  Job:
    name: str
    minutes: int
    needs: list[str]
    watches: list[str]
    pool: str
    follows: bool
functions:
  - module: watching
    name: is_triggered
    params:
      watches: list[str]
      changed: list[str]
    returns: bool
  - module: selection
    name: select_jobs
    params:
      jobs: list[Job]
      changed: list[str]
    returns: list[str]
  - module: runners
    name: forecast
    params:
      jobs: list[Job]
      changed: list[str]
      pools: map[int]
    returns: list[tuple[str, int]]
