def cache_verdict(control, age, origin_up):
    found = {}
    for directive in control.lower().split(","):
        word, _, number = directive.strip(" ").partition("=")
        if word not in found:
            found[word] = int(number) if number else None
    lifetime = found.get("shared-ttl", found.get("ttl", 60))
    if "private" in found:
        return "bypass"
    if age < lifetime:
        return "fresh"
    if origin_up:
        return "refetch"
    if "strict" not in found and age < lifetime + found.get("grace", 0):
        return "stale"
    return "fail"
