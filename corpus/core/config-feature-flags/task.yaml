tier: L
category: config
features: [parsing, maps, records, errors, modules]
records:
  Rule:
    conditions: list[str]
    variant: str
    start_day: int
    percent: int
    daily_step: int
  Flag:
    name: str
    needs: list[str]
    rules: list[Rule]
    fallback: str
functions:
  - module: conditions
    name: condition_holds
    params:
      condition: str
      user: map[str]
    returns: bool
  - module: rollout
    name: bucket_of
    params:
      flag_name: str
      user_id: str
    returns: int
  - module: rollout
    name: ramp_percent
    params:
      rule: Rule
      clock: Clock
    returns: int
  - module: flags
    name: evaluate_flags
    params:
      flags: list[Flag]
      user: map[str]
      env: Env
      clock: Clock
    returns: map[str]
