tier: L
category: embedded
features:
- modules
- bits
- errors
- integer-edges
credit: Model-written
records:
  Field:
    name: str
    shift: int
    width: int
    has_sign: bool
functions:
- name: put_field
  module: bitfield
  params:
    word: int
    spec: Field
    value: int
  returns: int
- name: bus_writes
  module: config
  params:
    word: int
    layout: list[Field]
    changes: list[tuple[str, int]]
  returns: list[str]
