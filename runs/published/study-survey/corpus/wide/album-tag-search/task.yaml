tier: L
category: photos
features:
- modules
- sets
- text
- sorting
credit: Model-written
records:
  Photo:
    file: str
    tags: list[str]
    stars: int
functions:
- name: fits
  module: query
  params:
    query: str
    tags: list[str]
  returns: bool
- name: search
  module: album
  params:
    photos: list[Photo]
    query: str
    most: int
  returns: list[str]
