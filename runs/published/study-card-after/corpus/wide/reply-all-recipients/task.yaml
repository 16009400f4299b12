tier: M
category: mail
features:
- sets
- records
- optionals
- text
credit: Model-written
records:
  Mail:
    sender: str
    reply_to: str?
    recipients: list[str]
    copies: list[str]
functions:
- name: reply_all
  params:
    mail: Mail
    me: str
  returns: tuple[list[str], list[str]]
