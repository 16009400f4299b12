tier: M
category: school
features:
- recursion
- maps
- errors
credit: Model-written
functions:
- name: terms_needed
  params:
    needs: list[tuple[str, str]]
    course: str
  returns: int
