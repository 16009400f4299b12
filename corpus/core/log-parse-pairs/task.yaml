tier: M
category: logs
functions:
  - name: parse_pairs
    params:
      line: str
    returns: list[tuple[str, str?]]
