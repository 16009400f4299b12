tier: L
category: json
features: [parsing, errors, recursion, modules]
functions:
  - module: lexemes
    name: scan_json
    params:
      text: str
    returns: list[str]
  - module: nodes
    name: child_nodes
    params:
      text: str
    returns: list[tuple[str, str]]
  - module: overlay
    name: apply_overlay
    params:
      original: str
      patch: str
    returns: str
