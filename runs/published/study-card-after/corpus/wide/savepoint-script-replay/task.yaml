tier: M
category: databases
features:
- state
- maps
- parsing
- errors
credit: Model-written
functions:
- name: replay_script
  params:
    commands: list[str]
  returns: map[int]
