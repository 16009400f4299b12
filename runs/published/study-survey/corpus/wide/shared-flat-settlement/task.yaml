tier: M
category: home
features:
- maps
- sorting
- state
- records
credit: Model-written
records:
  Payment:
    payer: str
    payee: str
    cents: int
functions:
- name: settle_up
  params:
    balances: map[int]
  returns: list[Payment]
