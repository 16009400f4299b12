tier: M
category: wholesale
features: [maps, sorting, records, errors, state]
records:
  Lot:
    code: str
    expiry_day: int
    units: int
    case_size: int
  StockRequest:
    customer: str
    units: int
    days_left: int
    fill_percent: int
    whole_cases: bool
    single_lot: bool
functions:
  - name: allocate
    params:
      lots: list[Lot]
      requests: list[StockRequest]
      today: int
      last_expiry: map[int]
    returns: list[list[tuple[str, int]]]
