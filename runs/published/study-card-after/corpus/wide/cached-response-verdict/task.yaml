tier: M
category: caches
features:
- parsing
- maps
- optionals
credit: Model-written
functions:
- name: cache_verdict
  params:
    control: str
    age: int
    origin_up: bool
  returns: str
