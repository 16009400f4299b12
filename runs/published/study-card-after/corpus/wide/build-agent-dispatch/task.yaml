tier: M
category: builds
features:
- sets
- records
- optionals
- state
credit: Model-written
records:
  Agent:
    name: str
    tags: list[str]
    slots: int
functions:
- name: dispatch
  params:
    agents: list[Agent]
    jobs: list[list[str]]
  returns: list[str?]
