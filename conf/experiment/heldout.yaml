# @package _global_
# The held-out protocol. No card, error or library is ever changed because of one of its tasks.
defaults:
  - override /arm: [starlark, python, typescript]
  - override /card: [full, minimal, none]

suite: heldout
n: 3
repair: error
