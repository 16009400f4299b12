tier: L
category: rental
features: [lists, sorting, records, optionals, errors, modules]
records:
  Rates:
    day_cents: int
    week_cents: int
    month_cents: int
  Spell:
    first_day: int
    return_day: int?
    units: int
  HireLine:
    first_day: int
    last_day: int
    units: int
    cents: int
  HireInvoice:
    lines: list[HireLine]
    due_cents: int
    still_out: int
functions:
  - module: ratecard
    name: best_price
    params:
      days: int
      rates: Rates
    returns: int
  - module: yard
    name: hire_spells
    params:
      movements: list[tuple[int, int]]
    returns: list[Spell]
  - module: billing
    name: hire_invoice
    params:
      movements: list[tuple[int, int]]
      rates: Rates
      holidays: list[int]
      through_day: int
      billed_cents: int
    returns: HireInvoice
