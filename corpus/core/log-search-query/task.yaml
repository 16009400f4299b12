tier: L
category: logs
features: [parsing, maps, errors, modules]
functions:
  - module: lexer
    name: split_query
    params:
      query: str
    returns: list[str]
  - module: terms
    name: term_matches
    params:
      term: str
      fields: map[str]
    returns: bool
  - module: finder
    name: search_logs
    params:
      query: str
      entries: list[map[str]]
    returns: list[int]
