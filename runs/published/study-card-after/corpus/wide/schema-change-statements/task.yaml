tier: M
category: databases
features:
- records
- maps
- formatting
- sorting
credit: Model-written
records:
  Column:
    name: str
    kind: str
    nullable: bool
functions:
- name: schema_changes
  params:
    current: list[Column]
    wanted: list[Column]
  returns: list[str]
