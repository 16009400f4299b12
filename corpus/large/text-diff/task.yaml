tier: XL
category: engines
features:
- lists
- text
- formatting
- recursion
credit: Model-written. The expected values come from Python's difflib.
functions:
- name: text_diff
  params:
    before: list[str]
    after: list[str]
    style: str
    context: int
  returns: list[str]
