tier: S
category: editors
features:
- optionals
- records
credit: Model-written
records:
  Edit:
    start: int
    removed: int
    inserted: int
functions:
- name: track_bookmark
  params:
    offset: int
    edits: list[Edit]
  returns: int?
