tier: S
category: testing
features: [lists, errors]
functions:
  - name: verdict
    params:
      runs: list[tuple[str, str]]
    returns: str
