def read_sample(line):
    words = line.partition("#")[0].split()
    if len(words) != 3:
        return None
    name, value, stamp = words
    if not (value.isdigit() and stamp.startswith("@") and stamp[1:].isdigit()):
        return None
    return {"name": name, "value": int(value), "at": int(stamp[1:])}
