tier: L
category: bookkeeping
features:
- modules
- integer-edges
- records
- maps
credit: Model-written
records:
  Voucher:
    sale: bool
    code: str
    gross: int
  Filing:
    collected: int
    reclaimed: int
    payable: int
    unknown: list[str]
functions:
- name: tax_inside
  module: tax
  params:
    gross: int
    permille: int
  returns: int
- name: prepare_return
  module: filing
  params:
    vouchers: list[Voucher]
    rates: map[int]
    blocked: list[str]
  returns: Filing
