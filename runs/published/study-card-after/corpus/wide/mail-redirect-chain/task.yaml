tier: M
category: post
features:
- records
- sets
- errors
- optionals
credit: Model-written
records:
  Redirect:
    moved_from: str
    moved_to: str
    first_day: int
    last_day: int?
functions:
- name: follow_redirects
  params:
    redirects: list[Redirect]
    address: str
    day: int
  returns: tuple[str, int]
