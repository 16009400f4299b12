tier: S
category: filesystems
features:
- sorting
- formatting
- lists
credit: Model-written
functions:
- name: rotation_commands
  params:
    name: str
    present: list[int]
    keep: int
  returns: list[str]
