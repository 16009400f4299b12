load("conditions.star", "condition_holds")
load("rollout.star", "bucket_of", "ramp_percent")

def by_rules(flag, user, clock):
    bucket = bucket_of(flag["name"], user["id"]) if "id" in user else 99
    variants = []
    for rule in flag["rules"]:
        outcomes = [condition_holds(condition, user) for condition in rule["conditions"]]
        if all(outcomes) and bucket < ramp_percent(rule, clock):
            variants.append(rule["variant"])
    return variants[0] if variants else flag["fallback"]

def variant_of(name, flags, user, env, clock):
    if name not in flags:
        fail("unknown flag")
    needed = [variant_of(other, flags, user, env, clock) for other in flags[name]["needs"]]
    own = by_rules(flags[name], user, clock)
    forced = env["variables"].get("FLAG_" + name.upper().replace("-", "_"))
    return forced or ("off" if "off" in needed else own)

def evaluate_flags(flags, user, env, clock):
    by_name = {flag["name"]: flag for flag in flags}
    return {known: variant_of(known, by_name, user, env, clock) for known in by_name}
