tier: M
category: versions
features: [text, parsing, records, optionals, errors]
records:
  Commit:
    id: str
    message: str
  Release:
    version: str
    because: list[str]
functions:
  - name: next_release
    params:
      current: str
      commits: list[Commit]
    returns: Release?
