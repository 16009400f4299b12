tier: M
category: dates
features: [formatting, parsing, records, optionals, errors]
records:
  PaymentDates:
    due_date: str
    discount_date: str?
    discount_percent: int
functions:
  - name: payment_dates
    params:
      invoice_date: str
      terms: str
      holidays: list[str]
    returns: PaymentDates
