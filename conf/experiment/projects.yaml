# @package _global_
# Whole projects. Without model=agent only the deterministic tasks run. 'arm=[django,gin]' adds Gin's.
defaults:
  - override /arm: [django]

suite: projects
n: 1
