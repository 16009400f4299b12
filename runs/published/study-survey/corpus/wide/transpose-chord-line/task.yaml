tier: M
category: music
features:
- parsing
- text
- integer-edges
- errors
credit: Model-written
functions:
- name: transpose
  params:
    chords: list[str]
    steps: int
  returns: list[str]
