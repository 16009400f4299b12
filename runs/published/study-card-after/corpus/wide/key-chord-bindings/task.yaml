tier: L
category: editors
features:
- modules
- parsing
- errors
- state
credit: Model-written
functions:
- name: normal_chord
  module: chords
  params:
    text: str
  returns: str
- name: run_keys
  module: keymap
  params:
    bindings: list[tuple[str, str]]
    presses: list[str]
  returns: list[str]
