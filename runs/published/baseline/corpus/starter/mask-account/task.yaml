tier: S
category: text
features: [text]
functions:
  - name: mask_account
    params:
      account: str
    returns: str
