tier: S
category: shipping
features:
- sets
- sorting
credit: Model-written
functions:
- name: scan_gaps
  params:
    manifest: list[str]
    loaded: list[str]
    held: list[str]
  returns: tuple[list[str], list[str]]
