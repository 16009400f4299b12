tier: S
category: filesystems
features:
- sets
- integer-edges
credit: Model-written
functions:
- name: blocks_used
  params:
    writes: list[tuple[int, int]]
    block_size: int
  returns: int
