def renewals_left(loan, house_limit):
    if loan["reserved"]:
        return 0
    limit = loan["own_limit"]
    if limit is None:
        limit = house_limit
    if limit is None:
        return None
    return max(0, limit - loan["renewed"])
