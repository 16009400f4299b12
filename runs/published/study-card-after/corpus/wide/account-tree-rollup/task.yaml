tier: M
category: bookkeeping
features:
- recursion
- records
- formatting
- optionals
credit: Model-written
records:
  Account:
    name: str
    parent: str?
    balance: int
functions:
- name: rollup_lines
  params:
    accounts: list[Account]
  returns: list[str]
