tier: L
category: apis
features:
- modules
- maps
- optionals
- formatting
credit: Model-written
records:
  Route:
    verb: str
    pattern: str
    handler: str
functions:
- name: capture
  module: patterns
  params:
    pattern: str
    path: str
  returns: map[str]?
- name: respond
  module: router
  params:
    routes: list[Route]
    verb: str
    path: str
  returns: str
