tier: L
category: filesystems
features:
- modules
- bits
- errors
- lists
credit: Model-written
functions:
- name: free_extents
  module: bitmap
  params:
    octets: list[int]
  returns: list[tuple[int, int]]
- name: claim
  module: allocate
  params:
    octets: list[int]
    count: int
  returns: list[int]
