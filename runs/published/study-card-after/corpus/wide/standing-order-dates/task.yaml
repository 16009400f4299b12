tier: L
category: banking
features:
- modules
- formatting
- lists
- errors
credit: Model-written
functions:
- name: month_length
  module: months
  params:
    year: int
    month: int
  returns: int
- name: payment_dates
  module: orders
  params:
    year: int
    month: int
    day: int
    every: int
    count: int
    skip_months: list[int]
  returns: list[str]
