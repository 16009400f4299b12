tier: M
category: school
features:
- sorting
- maps
- records
credit: Model-written
records:
  Place:
    place: int
    pupil: str
    shared: bool
functions:
- name: class_ranks
  params:
    marks: map[int]
    pass_mark: int
  returns: list[Place]
