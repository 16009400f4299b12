tier: M
category: interfaces
features:
- sorting
- records
- lists
credit: Model-written
records:
  Button:
    label: str
    width: int
    priority: int
functions:
- name: fit_toolbar
  params:
    buttons: list[Button]
    room: int
  returns: tuple[list[str], list[str]]
