tier: L
category: codecs
features: [parsing, maps, records, optionals, errors, state, modules]
records:
  Hunk:
    start: int
    old_lines: list[str]
    new_lines: list[str]
  Section:
    source: str?
    target: str?
    hunks: list[Hunk]
  Outcome:
    files: Files
    failed: list[str]
functions:
  - module: sections
    name: parse_patch
    params:
      patch: str
    returns: list[Section]
  - module: splicing
    name: apply_hunks
    params:
      original: str
      hunks: list[Hunk]
    returns: str?
  - module: patching
    name: apply_patch
    params:
      files: Files
      patch: str
    returns: Outcome
