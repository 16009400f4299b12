tier: S
category: publishing
features:
- lists
- optionals
credit: Model-written
functions:
- name: sheet_pages
  params:
    pages: int
    sheet: int
  returns: list[int?]
