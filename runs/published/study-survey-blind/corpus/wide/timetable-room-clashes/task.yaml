tier: M
category: school
features:
- records
- lists
- sorting
- sets
credit: Model-written
records:
  Lesson:
    subject: str
    room: str
    teacher: str
    day: int
    first: int
    last: int
functions:
- name: clashes
  params:
    lessons: list[Lesson]
  returns: list[str]
