tier: S
category: theatre
features:
- maps
- errors
credit: Model-written
functions:
- name: party_price
  params:
    party: map[int]
    prices: map[int]
  returns: int
