tier: S
category: chat
features:
- maps
- state
credit: Model-written
functions:
- name: reaction_counts
  params:
    clicks: list[tuple[str, str]]
  returns: map[int]
