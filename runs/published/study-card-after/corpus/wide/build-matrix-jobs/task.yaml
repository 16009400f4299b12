tier: M
category: builds
features:
- recursion
- lists
- maps
- formatting
credit: Model-written
records:
  Axis:
    name: str
    options: list[str]
functions:
- name: matrix_jobs
  params:
    axes: list[Axis]
    skips: list[map[str]]
  returns: list[str]
