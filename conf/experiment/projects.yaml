# @package _global_
# Whole projects. Without an agent as the model, only the deterministic tasks run. 'arm=[django,gin]' adds Gin's.
defaults:
  - override /arm: [django]

suite: projects
n: 1
