tier: XL
category: engines
features:
- parsing
- recursion
- text
- sets
credit: Model-written. The expected values come from Python's re.
functions:
- name: regex_search
  params:
    pattern: str
    text: str
  returns: list[int]
