tier: M
category: banking
features:
- records
- sorting
- errors
credit: Model-written
records:
  Instalment:
    due: int
    fees: int
    interest: int
    principal: int
functions:
- name: apply_payment
  params:
    instalments: list[Instalment]
    today: int
    cents: int
  returns: list[Instalment]
