tier: S
category: codecs
functions:
  - name: selected_pages
    params:
      selection: str
      page_count: int
    returns: list[int]
