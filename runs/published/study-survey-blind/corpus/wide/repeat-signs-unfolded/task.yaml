tier: M
category: music
features:
- recursion
- parsing
- errors
credit: Model-written
functions:
- name: unfold_form
  params:
    form: str
  returns: str
