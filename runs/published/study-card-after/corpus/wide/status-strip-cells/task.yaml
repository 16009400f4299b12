tier: S
category: monitoring
features:
- lists
- optionals
- text
credit: Model-written
functions:
- name: status_strip
  params:
    probes: list[bool?]
    per_cell: int
  returns: str
