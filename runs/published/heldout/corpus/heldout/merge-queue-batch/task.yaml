tier: M
category: devtools
features: [lists, sorting, records, optionals, errors]
records:
  Change:
    number: int
    parent: int?
    paths: list[str]
    green: bool
    urgent: bool
    solo: bool
functions:
  - name: next_batch
    params:
      queue: list[Change]
      capacity: int
    returns: list[int]
