tier: S
category: databases
features:
- bits
- integer-edges
- records
- errors
credit: Model-written
records:
  RowId:
    millis: int
    shard: int
    serial: int
functions:
- name: unpack_row_id
  params:
    row_id: int
  returns: RowId
