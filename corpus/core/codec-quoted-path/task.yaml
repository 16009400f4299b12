tier: S
category: codecs
functions:
  - name: unquote_path
    params:
      printed: str
    returns: str
