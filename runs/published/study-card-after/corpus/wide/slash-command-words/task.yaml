tier: M
category: chat
features:
- parsing
- records
- errors
- optionals
credit: Model-written
records:
  Command:
    name: str
    words: list[str]
    flags: map[str]
functions:
- name: read_command
  params:
    line: str
  returns: Command?
