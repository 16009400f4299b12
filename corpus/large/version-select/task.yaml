tier: XL
category: engines
features:
- parsing
- sorting
- records
- optionals
- errors
credit: Model-written. The expected values come from the library packaging.
functions:
- name: select_versions
  params:
    versions: list[str]
    specifiers: str
  returns: list[str]
