tier: S
category: railways
features:
- text
- lists
credit: Model-written
functions:
- name: announce_stops
  params:
    stops: list[str]
    here: str
  returns: str
