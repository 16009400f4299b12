def shift_formula(formula, right, down):
    result = ""
    rest = formula
    while rest:
        if rest[0] != "$" and not rest[0].isupper():
            result += rest[0]
            rest = rest[1:]
            continue
        column_lock = "$" if rest[0] == "$" else ""
        rest = rest.removeprefix("$")
        column = ord(rest[0]) + (0 if column_lock else right)
        row_lock = "$" if rest[1] == "$" else ""
        tail = rest[1:].removeprefix("$")
        rest = tail.lstrip("0123456789")
        row = int(tail[: len(tail) - len(rest)]) + (0 if row_lock else down)
        if ord("A") <= column <= ord("Z") and 1 <= row <= 999:
            result += f"{column_lock}{chr(column)}{row_lock}{row}"
        else:
            result += "#REF"
    return result
