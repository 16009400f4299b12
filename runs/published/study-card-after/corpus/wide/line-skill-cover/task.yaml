tier: S
category: factories
features:
- sets
- sorting
- records
credit: Model-written
records:
  Worker:
    name: str
    stations: list[str]
functions:
- name: key_workers
  params:
    crew: list[Worker]
    running: list[str]
  returns: list[str]
