def restore_chain(kinds, target):
    if not 0 <= target < len(kinds) or "F" not in kinds[: target + 1]:
        raise ValueError("cannot restore")
    chain = [target]
    while kinds[target] != "F":
        target = target - 1 if kinds[target] == "I" else kinds[:target].rfind("F")
        chain.append(target)
    return chain[::-1]
