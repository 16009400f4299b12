def mask_account(account: str) -> str:
    return "*" * (len(account) - 4) + account[-4:]
