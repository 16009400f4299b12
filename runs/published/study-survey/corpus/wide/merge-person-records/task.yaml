tier: M
category: genealogy
features:
- records
- optionals
- errors
- sets
credit: Model-written
records:
  Person:
    name: str
    born: int?
    died: int?
    sources: list[str]
functions:
- name: merged_person
  params:
    first: Person
    second: Person
  returns: Person
