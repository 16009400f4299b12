tier: S
category: publishing
features:
- formatting
- lists
- text
credit: Model-written
functions:
- name: author_list
  params:
    names: list[str]
    most: int
  returns: str
