def mask_account(account):
    return "*" * (len(account) - 4) + account[-4:]
