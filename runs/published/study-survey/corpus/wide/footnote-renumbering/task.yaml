tier: M
category: publishing
features:
- parsing
- maps
- text
credit: Model-written
functions:
- name: renumber_notes
  params:
    text: str
  returns: tuple[str, list[str]]
