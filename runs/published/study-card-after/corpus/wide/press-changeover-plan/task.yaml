tier: M
category: factories
features:
- sets
- records
- lists
credit: Model-written
records:
  Job:
    code: str
    tools: list[str]
functions:
- name: tool_swaps
  params:
    jobs: list[Job]
    slots: int
  returns: list[str]
