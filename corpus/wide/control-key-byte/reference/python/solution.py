def key_byte(name):
    meta = name.startswith("M-")
    rest = name[2:] if meta else name
    if len(rest) == 1:
        code = ord(rest)
    elif len(rest) == 3 and rest.startswith("C-"):
        code = 127 if rest[2] == "?" else ord(rest[2]) & 31
    else:
        raise ValueError("bad key name")
    return code | 128 if meta else code
