tier: S
category: recipes
features:
- formatting
- errors
credit: Model-written
functions:
- name: cups_text
  params:
    eighths: int
  returns: str
