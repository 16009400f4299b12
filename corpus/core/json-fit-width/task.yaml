tier: L
category: json
features: [formatting, parsing, errors, recursion, modules]
functions:
  - module: splitter
    name: split_items
    params:
      text: str
    returns: list[str]
  - module: oneline
    name: one_line
    params:
      text: str
      first_keys: list[str]
    returns: str
  - module: layout
    name: format_json
    params:
      text: str
      first_keys: list[str]
      width: int
    returns: list[str]
