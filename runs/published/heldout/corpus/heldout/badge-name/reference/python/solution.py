def badge_name(full_name: str, width: int) -> str:
    words = full_name.split()
    if not words:
        raise ValueError("no name")
    front, surname = words[:-1], words[-1]
    for index, word in enumerate(words):
        if index and word[0].islower():
            front, surname = words[:index], " ".join(words[index:])
            break
    options = [[*front, surname]]
    if front:
        given, *middle = front
        for index in reversed(range(len(middle))):
            middle[index] = middle[index][0] + "."
            options.append([given, *middle, surname])
        options += [[given, surname], [given[0] + ".", surname], [surname]]
    for option in options:
        if len(" ".join(option)) <= width:
            return " ".join(option)
    return surname[:width].rstrip(" -")
