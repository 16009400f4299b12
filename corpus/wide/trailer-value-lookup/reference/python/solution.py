def trailer_values(lines, key):
    values = []
    started = False
    for line in lines:
        name, _, value = line.partition(":")
        if line == "":
            started = True
            values = []
        elif started and name.lower() == key.lower() and value.strip(" "):
            values.append(value.strip(" "))
    return values
