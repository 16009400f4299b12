tier: M
category: bookkeeping
features:
- parsing
- errors
- maps
credit: Model-written
functions:
- name: post_journal
  params:
    lines: list[str]
  returns: map[int]
