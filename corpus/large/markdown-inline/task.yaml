tier: XL
category: engines
features:
- parsing
- text
- state
- formatting
credit: Model-written. The expected values come from markdown-it-py.
functions:
- name: render_inline
  params:
    text: str
  returns: str
