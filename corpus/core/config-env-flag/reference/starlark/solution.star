YES = ["1", "true", "yes", "on"]
NO = ["0", "false", "no", "off"]

def read_flag(env, name, fallback):
    suffix = name.upper().replace("-", "_").replace(".", "_")
    votes = []
    for prefix, enabling in [("APP_", YES), ("APP_NO_", NO)]:
        value = env["variables"].get(prefix + suffix, "").strip(" ").lower()
        if value in YES + NO:
            votes.append(value in enabling)
        elif value:
            fail("neither yes nor no")
    if any(votes) and (not all(votes)):
        fail("the variables contradict each other")
    return votes[0] if votes else fallback
