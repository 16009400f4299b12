tier: M
category: forms
features:
- maps
- records
- optionals
- sets
credit: Model-written
records:
  Field:
    name: str
    required: bool
    shown_if: tuple[str, str]?
    longest: int
functions:
- name: form_problems
  params:
    fields: list[Field]
    answers: map[str]
  returns: list[str]
