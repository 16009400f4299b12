tier: S
category: builds
features:
- sets
- sorting
- records
credit: Model-written
records:
  Run:
    name: str
    commit: str
    passed: bool
functions:
- name: flaky_tests
  params:
    runs: list[Run]
  returns: list[str]
