tier: L
category: layout
features: [formatting, sorting, records, errors, modules]
records:
  Mark:
    start: int
    stop: int
    label: str
    primary: bool
  Span:
    line: int
    mark: Mark
functions:
  - module: tabs
    name: expand_tabs
    params:
      line: str
    returns: str
  - module: markers
    name: marker_rows
    params:
      marks: list[Mark]
    returns: list[str]
  - module: diagnostic
    name: render_diagnostic
    params:
      files: Files
      file_name: str
      message: str
      spans: list[Span]
    returns: list[str]
