tier: M
category: apis
features:
- recursion
- parsing
- errors
credit: Model-written
functions:
- name: selected_paths
  params:
    selector: str
  returns: list[str]
