tier: L
category: codecs
features: [parsing, maps, sorting, records, errors, modules]
records:
  Property:
    name: str
    options: map[list[str]]
    value: str
functions:
  - module: folding
    name: unfold
    params:
      source: str
    returns: list[str]
  - module: folding
    name: fold
    params:
      line: str
      width: int
    returns: list[str]
  - module: properties
    name: parse_property
    params:
      line: str
    returns: Property
  - module: properties
    name: format_property
    params:
      entry: Property
    returns: str
  - module: cards
    name: merge_cards
    params:
      source: str
      width: int
    returns: str
