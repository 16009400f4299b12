tier: M
category: layout
features: [formatting, lists, records, errors]
records:
  Column:
    title: str
    align: str
    min_width: int
    priority: int
functions:
  - name: fit_table
    params:
      columns: list[Column]
      rows: list[list[str]]
      width: int
    returns: list[str]
