tier: M
category: mail
features:
- recursion
- sorting
- records
- formatting
credit: Model-written
records:
  Message:
    id: int
    answers: int?
    author: str
functions:
- name: thread_outline
  params:
    messages: list[Message]
  returns: list[str]
