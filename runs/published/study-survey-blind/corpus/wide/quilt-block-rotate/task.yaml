tier: S
category: crafts
features:
- lists
- text
- integer-edges
credit: Model-written
functions:
- name: turned_block
  params:
    rows: list[str]
    quarter_turns: int
  returns: list[str]
