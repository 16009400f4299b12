tier: XL
category: engines
features:
- parsing
- recursion
- maps
- text
- errors
credit: Model-written. The expected values come from Python's ElementTree, which uses
  Expat.
functions:
- name: xml_events
  params:
    document: str
  returns: list[str]
