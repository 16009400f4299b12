tier: S
category: library
features:
- optionals
- records
credit: Model-written
records:
  Loan:
    renewed: int
    own_limit: int?
    reserved: bool
functions:
- name: renewals_left
  params:
    loan: Loan
    house_limit: int?
  returns: int?
