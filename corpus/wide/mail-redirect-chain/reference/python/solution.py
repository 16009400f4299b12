def active_redirect(redirects, address, day):
    best = None
    for rule in redirects:
        if rule["moved_from"] != address or rule["first_day"] > day:
            continue
        if rule["last_day"] is not None and rule["last_day"] < day:
            continue
        if best is None or rule["first_day"] >= best["first_day"]:
            best = rule
    return best


def follow_redirects(redirects, address, day):
    seen = set()
    while address not in seen:
        seen.add(address)
        rule = active_redirect(redirects, address, day)
        if rule is None:
            return address, day
        address = rule["moved_to"]
        day += 2
    raise ValueError("loop")
