tier: L
category: mail
features:
- modules
- text
- records
- errors
credit: Model-written
records:
  Mail:
    sender: str
    subject: str
    size: int
  Rule:
    terms: list[str]
    label: str
    last: bool
functions:
- name: holds
  module: terms
  params:
    term: str
    mail: Mail
  returns: bool
- name: labels_for
  module: filters
  params:
    rules: list[Rule]
    mail: Mail
  returns: list[str]
