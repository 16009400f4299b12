from tags import decode_tag


def destination(tag, depot, chutes):
    if tag is None:
        return "manual"
    if tag["depot"] != depot:
        return "air" if tag["express"] else "road"
    if tag["express"]:
        return "courier"
    return f"c{tag['route'] % chutes}"


def chute_counts(words, depot, chutes):
    counts = {}
    previous = None
    for word in words:
        if word != previous:
            name = destination(decode_tag(word), depot, chutes)
            counts[name] = counts.get(name, 0) + 1
        previous = word
    return counts
