def read_command(line):
    if not line.startswith("/") or not line[1:2].isalpha():
        return None
    name, *rest = line[1:].split()
    words = []
    flags = {}
    plain = False
    for word in rest:
        if plain or not word.startswith("--"):
            words.append(word)
        elif word == "--":
            plain = True
        else:
            key, equals, value = word[2:].partition("=")
            if key == "" or key in flags:
                raise ValueError("bad flag")
            flags[key] = value if equals else "yes"
    return {"name": name.lower(), "words": words, "flags": flags}
