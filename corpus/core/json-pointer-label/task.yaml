tier: S
category: json
functions:
  - name: pointer_label
    params:
      pointer: str
    returns: str
