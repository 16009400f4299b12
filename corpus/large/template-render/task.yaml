tier: XL
category: engines
features:
- parsing
- recursion
- text
- maps
- state
- errors
credit: Model-written. The expected values come from Jinja.
functions:
- name: render_template
  params:
    template: str
    texts: map[str]
    numbers: map[int]
  returns: str
