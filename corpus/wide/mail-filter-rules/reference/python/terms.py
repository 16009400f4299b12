def holds(term, mail):
    negated = term.startswith("!")
    key, _, value = term.removeprefix("!").partition(":")
    value = value.lower()
    if value == "":
        raise ValueError("no value")
    if key == "domain":
        result = mail["sender"].lower().endswith(("@" + value, "." + value))
    elif key == "word":
        result = value in mail["subject"].lower().split(" ")
    elif key == "over" and value.isdigit():
        result = mail["size"] > int(value)
    else:
        raise ValueError("bad term")
    return result != negated
