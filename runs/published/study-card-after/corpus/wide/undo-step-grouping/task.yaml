tier: M
category: editors
features:
- state
- records
- text
credit: Model-written
records:
  Stroke:
    at: int
    offset: int
    letter: str
functions:
- name: undo_steps
  params:
    strokes: list[Stroke]
    pause: int
  returns: list[str]
