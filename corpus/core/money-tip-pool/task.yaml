tier: M
category: money
features: [lists, sorting, records, optionals, errors, floats]
records:
  Worker:
    minutes: int
    points: int
    cap_cents: int?
  Payout:
    shares: list[int]
    unpaid_cents: int
    draws_used: int
functions:
  - name: share_tips
    params:
      pool_cents: int
      staff: list[Worker]
      random: Random
    returns: Payout
