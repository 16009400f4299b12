def parse_version(text):
    groups = text.split(".")
    if not all([group.isdigit() for group in groups]):
        return None
    return [int(group) for group in groups]

def condition_holds(condition, user):
    name, _, rest = condition.partition(" ")
    operator, space, operand = rest.partition(" ")
    if not space or operator not in ("in", "not-in", "ends", ">=", "<"):
        fail("bad condition")
    if operator in (">=", "<"):
        wanted = parse_version(operand)
        if wanted == None:
            fail("bad version")
        actual = parse_version(user[name]) if name in user else None
        if actual == None:
            return False
        return (actual + [0] * len(wanted) < wanted) == (operator == "<")
    if name not in user:
        return False
    if operator == "ends":
        return user[name].endswith(operand)
    return (user[name] in [item.strip(" ") for item in operand.split(",")]) == (operator == "in")
