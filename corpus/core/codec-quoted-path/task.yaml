tier: S
category: codecs
features: [text, parsing, errors]
functions:
  - name: unquote_path
    params:
      printed: str
    returns: str
