tier: L
category: hotels
features:
- modules
- text
- records
- optionals
credit: Model-written
records:
  Charge:
    label: str
    cents: int
  Route:
    pattern: str
    payer: str
    cap: int?
functions:
- name: label_fits
  module: patterns
  params:
    pattern: str
    label: str
  returns: bool
- name: split_folio
  module: folio
  params:
    charges: list[Charge]
    routes: list[Route]
  returns: map[int]
