tier: M
category: operations
features: [sorting, records, errors, state]
records:
  Policy:
    levels: list[tuple[str, int]]
    rounds: int
    snooze_minutes: int
    reopen_minutes: int
functions:
  - name: replay_pages
    params:
      policy: Policy
      signals: list[tuple[int, str]]
      quiet: list[tuple[int, int]]
      horizon: int
    returns: list[tuple[int, str]]
