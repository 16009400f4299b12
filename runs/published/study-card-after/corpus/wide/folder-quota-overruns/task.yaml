tier: M
category: filesystems
features:
- recursion
- records
- optionals
- sorting
credit: Model-written
records:
  Folder:
    id: int
    parent: int?
    own: int
    quota: int?
functions:
- name: overruns
  params:
    folders: list[Folder]
  returns: list[tuple[int, int]]
