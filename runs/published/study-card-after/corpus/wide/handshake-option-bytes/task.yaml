tier: M
category: networks
features:
- bits
- maps
- errors
- integer-edges
credit: Model-written
functions:
- name: read_options
  params:
    octets: list[int]
  returns: map[int]
