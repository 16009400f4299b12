tier: S
category: scheduling
features: [lists, records, errors, floats]
functions:
  - name: patrol_times
    params:
      shift_minutes: int
      window_minutes: int
      gap_minutes: int
      random: Random
    returns: list[int]
