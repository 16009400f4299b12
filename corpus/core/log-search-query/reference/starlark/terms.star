def whole_number(text):
    return int(text) if text.removeprefix("-").isdigit() else None

def pattern_matches(text, value):
    ends = [0]
    quoted = False
    for char in text.elems():
        if char == '"':
            quoted = not quoted
        elif char == "*" and (not quoted):
            ends = list(range(ends[0], len(value) + 1))
        else:
            ends = [end + 1 for end in ends if value[end:].lower().startswith(char.lower())]
        if not ends:
            return False
    return len(value) in ends

def split_term(text):
    for operator in [":", ">=", "<=", ">", "<"]:
        name, found, operand = text.partition(operator)
        if found and name and all([char.isalnum() or char in "_." for char in name.elems()]):
            return (name, operator, operand)
    return None

def term_matches(term, fields):
    name, operator, operand = split_term(term) or ("msg", ":", "*%s*" % term)
    if operator == ":":
        return name in fields and pattern_matches(operand, fields[name])
    limit = whole_number(operand)
    if limit == None:
        fail("not a number")
    actual = whole_number(fields[name]) if name in fields else None
    if actual == None:
        return False
    return {">=": actual >= limit, "<=": actual <= limit, ">": actual > limit, "<": actual < limit}[operator]
