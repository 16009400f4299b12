tier: S
category: home
features:
- records
- sorting
- optionals
credit: Model-written
records:
  Plant:
    name: str
    every: int
    watered: int?
functions:
- name: thirsty
  params:
    plants: list[Plant]
    today: int
  returns: list[str]
