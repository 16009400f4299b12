tier: M
category: publishing
features:
- maps
- sorting
- formatting
- sets
credit: Model-written
functions:
- name: index_lines
  params:
    mentions: list[tuple[str, int]]
  returns: list[str]
