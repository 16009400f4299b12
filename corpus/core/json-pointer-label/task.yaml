tier: S
category: json
features: [text, parsing, errors]
functions:
  - name: pointer_label
    params:
      pointer: str
    returns: str
