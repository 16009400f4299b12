tier: M
category: film
features:
- formatting
- lists
- text
credit: Model-written
functions:
- name: credit_lines
  params:
    credits: list[tuple[str, str]]
  returns: list[str]
