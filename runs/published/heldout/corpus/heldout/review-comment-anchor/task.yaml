tier: M
category: devtools
features: [lists, records, optionals, errors, state]
records:
  Edit:
    at_line: int
    removed: int
    added: list[str]
  Anchor:
    first_line: int
    last_line: int
    changed: bool
functions:
  - name: follow_comment
    params:
      lines: list[str]
      commits: list[list[Edit]]
      first_line: int
      last_line: int
    returns: Anchor?
