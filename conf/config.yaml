# The defaults are the baseline. docs/configuration.md describes each key.
defaults:
  - _self_
  - model: local
  - arm: [starlark, python, typescript]
  - card: [full, minimal, none]
  - experiment: null

suite: starter
tiers: []
features: []
tasks: []
failed_in: null
n: 3
repair: error
repair_rounds: 1
trial: 0
budget_usd: null
concurrency: 8
sandbox: landlock
judge:
  jobs: null
  scheduler: null
score:
  compiles: 0.4
  vectors: 0.6

# Lets preflight see that params.yaml is older than conf/, and refuses a key before DVC writes it there.
conf: ${conf_hash:}
