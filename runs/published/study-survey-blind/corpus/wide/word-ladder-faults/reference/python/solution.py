def first_bad_step(words, allowed):
    for at, word in enumerate(words):
        if word not in allowed or word in words[:at]:
            return at
        if at > 0 and not word.startswith(words[at - 1][-2:]):
            return at
    return None
