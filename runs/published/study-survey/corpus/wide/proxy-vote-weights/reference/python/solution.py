def holder(member, present, proxies, passed):
    if member in present:
        return member
    if member in passed or member not in proxies:
        return None
    return holder(proxies[member], present, proxies, [*passed, member])


def voting_weights(present, proxies):
    weights = dict.fromkeys(present, 0)
    for member in {*present, *proxies}:
        voter = holder(member, present, proxies, [])
        if voter is not None:
            weights[voter] += 1
    return weights
