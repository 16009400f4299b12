tier: S
category: text
functions:
  - name: mask_account
    params:
      account: str
    returns: str
