tier: S
category: layout
features: [formatting, errors]
functions:
  - name: leader_line
    params:
      title: str
      label: str
      width: int
    returns: str
