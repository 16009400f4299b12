tier: XL
category: engines
features:
- parsing
- recursion
- maps
- errors
credit: Model-written. The expected values come from Python's tomllib.
functions:
- name: flatten_toml
  params:
    text: str
  returns: list[str]
