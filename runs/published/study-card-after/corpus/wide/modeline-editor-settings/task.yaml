tier: M
category: editors
features:
- parsing
- maps
- text
credit: Model-written
functions:
- name: modeline_settings
  params:
    line: str
    settings: map[int]
  returns: map[int]
