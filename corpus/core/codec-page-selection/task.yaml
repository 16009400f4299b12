tier: S
category: codecs
features: [parsing, lists, errors]
functions:
  - name: selected_pages
    params:
      selection: str
      page_count: int
    returns: list[int]
