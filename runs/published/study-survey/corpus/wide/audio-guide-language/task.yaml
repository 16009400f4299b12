tier: S
category: museum
features:
- optionals
- text
- lists
credit: Model-written
functions:
- name: guide_language
  params:
    wanted: list[str]
    offered: list[str]
  returns: str?
