tier: S
category: layout
functions:
  - name: leader_line
    params:
      title: str
      label: str
      width: int
    returns: str
