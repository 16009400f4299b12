tier: M
category: versions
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
