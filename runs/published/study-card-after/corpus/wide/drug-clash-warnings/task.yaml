tier: M
category: pharmacies
features:
- sets
- maps
- sorting
- records
credit: Model-written
records:
  Rule:
    first: str
    second: str
    severity: int
functions:
- name: clash_warnings
  params:
    taking: list[str]
    added: list[str]
    groups: map[str]
    rules: list[Rule]
  returns: list[tuple[str, str, int]]
