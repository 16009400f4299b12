tier: XL
category: engines
features:
- bits
- lists
- maps
- state
- errors
credit: Model-written. The expected values come from zlib.
functions:
- name: inflate
  params:
    container: str
    data: str
  returns: str
