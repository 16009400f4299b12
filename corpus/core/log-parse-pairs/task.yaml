tier: M
category: logs
features: [parsing, optionals, errors, state]
functions:
  - name: parse_pairs
    params:
      line: str
    returns: list[tuple[str, str?]]
