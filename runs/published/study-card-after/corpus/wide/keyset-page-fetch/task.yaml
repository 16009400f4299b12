tier: M
category: apis
features:
- sorting
- parsing
- records
- optionals
credit: Model-written
records:
  Post:
    id: int
    score: int
  Page:
    ids: list[int]
    cursor: str?
functions:
- name: fetch_page
  params:
    posts: list[Post]
    cursor: str?
    size: int
  returns: Page
