tier: L
category: dates
features: [parsing, records, errors, state, modules]
records:
  Employee:
    hired: str
    week_hours: list[int]
    yearly_hours: int
    carry_hours: int
  LeaveRequest:
    first_day: str
    last_day: str
    paid: bool
  Statement:
    decisions: list[str]
    balance_minutes: int
    carried_minutes: int
    lost_minutes: int
functions:
  - module: workdays
    name: leave_minutes
    params:
      first_day: str
      last_day: str
      week_hours: list[int]
      holidays: list[str]
    returns: int
  - module: accrual
    name: month_accrual
    params:
      employee: Employee
      year: int
      month: int
      unpaid_days: list[str]
    returns: int
  - module: ledger
    name: leave_statement
    params:
      employee: Employee
      requests: list[LeaveRequest]
      holidays: list[str]
      through: str
    returns: Statement
