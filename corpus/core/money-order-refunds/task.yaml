tier: L
category: money
features: [lists, sorting, records, errors, state, modules]
records:
  Line:
    unit_cents: int
    quantity: int
    tax_percent: int
    on_sale: bool
  Order:
    lines: list[Line]
    coupon_cents: int
    shipping_cents: int
    free_shipping_cents: int
    gift_card_cents: int
  Bill:
    nets: list[int]
    taxes: list[int]
    shipping_cents: int
    gift_cents: int
    card_cents: int
  Parcel:
    line: int
    quantity: int
    faulty: bool
  Refund:
    card_cents: int
    gift_cents: int
functions:
  - module: shares
    name: spread_cents
    params:
      amount: int
      weights: list[int]
    returns: list[int]
  - module: pricing
    name: price_order
    params:
      order: Order
    returns: Bill
  - module: refunds
    name: refund_returns
    params:
      order: Order
      parcels: list[Parcel]
    returns: list[Refund]
