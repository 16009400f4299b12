load("includes.star", "collect_settings")

def final_value(settings, env, key, waiting):
    if key not in settings or key in waiting:
        fail("unknown or circular reference")
    variable = "APP_" + key.upper().replace(".", "__")
    if variable in env["variables"]:
        return env["variables"][variable]
    value = ""
    rest = settings[key]
    for _ in range(1 << 30):
        if not rest:
            break
        if rest.startswith("${"):
            name, brace, rest = rest[2:].partition("}")
            if not brace:
                fail("unclosed reference")
            value += final_value(settings, env, name.lower(), waiting + [key])
        else:
            value += rest[0]
            rest = rest[2:] if rest.startswith("$$") else rest[1:]
    return value

def load_settings(files, env, entry):
    settings = collect_settings(files, entry)
    return {key: final_value(settings, env, key, []) for key in settings}
