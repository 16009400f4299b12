def plain_name(entry):
    name = " ".join(entry.split("(")[0].lower().split())
    if len(name) > 3 and name.endswith("s") and not name.endswith("ss"):
        return name[:-1]
    return name
