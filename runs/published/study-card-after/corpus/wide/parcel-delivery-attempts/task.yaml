tier: M
category: post
features:
- state
- errors
- text
credit: Model-written
functions:
- name: parcel_status
  params:
    events: list[str]
    max_tries: int
  returns: str
