tier: S
category: school
features:
- floats
- optionals
- records
credit: Model-written
records:
  Piece:
    mark: float?
    weight: float
functions:
- name: course_mark
  params:
    pieces: list[Piece]
  returns: float?
