# @package _global_
# One sample of each task with the full card and no repair round: the cheapest look at a model.
defaults:
  - override /card: [full]

n: 1
repair: "off"
