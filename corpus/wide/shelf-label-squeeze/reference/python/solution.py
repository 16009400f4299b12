def squeeze_label(name, width):
    for i in range(len(name) - 1, 0, -1):
        if len(name) > width and name[i] in "aeiou" and name[i - 1] != " ":
            name = name[:i] + name[i + 1 :]
    return name[:width]
