tier: M
category: money
features: [lists, sorting, records, errors]
records:
  Shift:
    starts: int
    minutes: int
    hourly_cents: int
  Payslip:
    regular_minutes: int
    overtime_minutes: int
    double_minutes: int
    pay_cents: int
functions:
  - name: weekly_pay
    params:
      shifts: list[Shift]
    returns: Payslip
