tier: L
category: post
features:
- modules
- bits
- maps
- optionals
credit: Model-written
records:
  Tag:
    depot: int
    route: int
    express: bool
functions:
- name: decode_tag
  module: tags
  params:
    word: int
  returns: Tag?
- name: chute_counts
  module: chutes
  params:
    words: list[int]
    depot: int
    chutes: int
  returns: map[int]
