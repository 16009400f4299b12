def whole_number(text: str) -> int | None:
    return int(text) if text.removeprefix("-").isdigit() else None


def pattern_matches(text: str, value: str) -> bool:
    ends = [0]
    quoted = False
    for char in text:
        if char == '"':
            quoted = not quoted
        elif char == "*" and not quoted:
            ends = list(range(ends[0], len(value) + 1))
        else:
            ends = [end + 1 for end in ends if value[end:].lower().startswith(char.lower())]
        if not ends:
            return False
    return len(value) in ends


def split_term(text: str) -> tuple[str, str, str] | None:
    for operator in [":", ">=", "<=", ">", "<"]:
        name, found, operand = text.partition(operator)
        if found and name and all(char.isalnum() or char in "_." for char in name):
            return name, operator, operand
    return None


def term_matches(term: str, fields: dict[str, str]) -> bool:
    name, operator, operand = split_term(term) or ("msg", ":", f"*{term}*")
    if operator == ":":
        return name in fields and pattern_matches(operand, fields[name])
    limit = whole_number(operand)
    if limit is None:
        raise ValueError("not a number")
    actual = whole_number(fields[name]) if name in fields else None
    if actual is None:
        return False
    return {">=": actual >= limit, "<=": actual <= limit, ">": actual > limit, "<": actual < limit}[operator]
