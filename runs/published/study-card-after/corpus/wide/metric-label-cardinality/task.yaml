tier: S
category: monitoring
features:
- maps
- sets
- sorting
credit: Model-written
functions:
- name: noisy_labels
  params:
    series: list[map[str]]
    limit: int
  returns: list[tuple[str, int]]
