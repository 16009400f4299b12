from patterns import capture


def respond(routes, verb, path):
    verbs = set()
    options = []
    for route in routes:
        captures = capture(route["pattern"], path)
        if captures is None:
            continue
        verbs.add(route["verb"])
        if route["verb"] == verb:
            options.append((route["handler"], captures))
    if options:
        handler, captures = min(options, key=lambda option: len(option[1]))
        return f"200 {handler}" + "".join(f" {name}={captures[name]}" for name in sorted(captures))
    return "405 " + ",".join(sorted(verbs)) if verbs else "404"
