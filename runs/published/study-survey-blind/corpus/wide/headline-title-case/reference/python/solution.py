def headline_case(headline, minor):
    words = headline.split()
    result = []
    for at, word in enumerate(words):
        stressed = at in (0, len(words) - 1) or words[at - 1].endswith(":")
        if any(c.isupper() for c in word[1:]):
            result.append(word)
        elif word.lower() in minor and not stressed:
            result.append(word.lower())
        else:
            result.append("-".join(part[:1].upper() + part[1:] for part in word.split("-")))
    return " ".join(result)
