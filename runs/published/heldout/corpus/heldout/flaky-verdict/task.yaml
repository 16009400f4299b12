tier: S
category: testing
functions:
  - name: verdict
    params:
      runs: list[tuple[str, str]]
    returns: str
