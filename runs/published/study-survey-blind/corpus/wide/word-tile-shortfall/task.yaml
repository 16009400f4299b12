tier: S
category: games
features:
- maps
- text
credit: Model-written
functions:
- name: tiles_short
  params:
    word: str
    rack: str
  returns: int
