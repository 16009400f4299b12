tier: L
category: backups
features:
- modules
- sets
- maps
- sorting
credit: Model-written
records:
  Snapshot:
    day: int
    pinned: bool
    chunks: list[str]
functions:
- name: kept_days
  module: retention
  params:
    snapshots: list[Snapshot]
    recent: int
  returns: list[int]
- name: reclaim
  module: sweep
  params:
    snapshots: list[Snapshot]
    recent: int
    sizes: map[int]
  returns: tuple[list[str], int]
