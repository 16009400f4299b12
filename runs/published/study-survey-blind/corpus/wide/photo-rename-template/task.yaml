tier: M
category: photos
features:
- parsing
- maps
- formatting
- errors
credit: Model-written
functions:
- name: photo_name
  params:
    template: str
    tags: map[str]
    number: int
  returns: str
