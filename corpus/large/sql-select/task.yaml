tier: XL
category: engines
features:
- parsing
- recursion
- maps
- sorting
- optionals
credit: Model-written. The expected values come from SQLite.
functions:
- name: run_query
  params:
    tables: list[list[str]]
    query: str
  returns: list[str]
