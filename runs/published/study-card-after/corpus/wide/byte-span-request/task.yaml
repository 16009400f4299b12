tier: M
category: apis
features:
- parsing
- errors
- integer-edges
credit: Model-written
functions:
- name: requested_spans
  params:
    header: str
    size: int
  returns: list[tuple[int, int]]
