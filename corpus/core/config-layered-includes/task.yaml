tier: L
category: config
features: [parsing, maps, records, errors, recursion, modules]
records:
  Directive:
    action: str
    key: str
    value: str
functions:
  - module: directives
    name: parse_directives
    params:
      text: str
    returns: list[Directive]
  - module: includes
    name: resolve_path
    params:
      including: str
      target: str
    returns: str
  - module: includes
    name: collect_settings
    params:
      files: Files
      entry: str
    returns: map[str]
  - module: settings
    name: load_settings
    params:
      files: Files
      env: Env
      entry: str
    returns: map[str]
