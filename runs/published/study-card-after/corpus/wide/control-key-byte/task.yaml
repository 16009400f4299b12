tier: S
category: terminals
features:
- bits
- errors
- parsing
credit: Model-written
functions:
- name: key_byte
  params:
    name: str
  returns: int
