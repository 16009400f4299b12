def surname_start(words):
    for index in range(1, len(words)):
        if words[index][0].islower():
            return index
    return len(words) - 1

def badge_name(full_name, width):
    words = full_name.split()
    if not words:
        fail("no name")
    start = surname_start(words)
    surname = " ".join(words[start:])
    options = [words]
    if start > 0:
        given, middle = words[0], words[1:start]
        for index in reversed(range(len(middle))):
            middle[index] = middle[index][0] + "."
            options.append([given] + middle + [surname])
        options += [[given, surname], [given[0] + ".", surname], [surname]]
    for option in options:
        name = " ".join(option)
        if len(name) <= width:
            return name
    return surname[:width].rstrip(" -")
