tier: M
category: library
features:
- sorting
- text
credit: Model-written
functions:
- name: filing_order
  params:
    titles: list[str]
    articles: list[str]
  returns: list[str]
