tier: S
category: film
features:
- records
- integer-edges
credit: Model-written
records:
  Size:
    width: int
    height: int
functions:
- name: fitted
  params:
    picture: Size
    screen: Size
  returns: Size
