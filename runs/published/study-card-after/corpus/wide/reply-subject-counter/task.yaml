tier: S
category: mail
features:
- text
- parsing
credit: Model-written
functions:
- name: reply_subject
  params:
    subject: str
  returns: str
