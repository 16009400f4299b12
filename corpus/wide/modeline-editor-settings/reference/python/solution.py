def modeline_settings(line, settings):
    result = dict(settings)
    body = line.partition("ed:")[2].partition(";")[0]
    for word in body.split(" "):
        if word.endswith("!") and word[:-1] in result:
            name = word[:-1]
            result[name] = 1 if result[name] == 0 else 0
            continue
        name, _, digits = word.partition("=")
        if not digits.isdigit() or len(digits) > 3:
            continue
        if name in result:
            result[name] = int(digits)
        elif name.endswith("+") and name[:-1] in result:
            result[name[:-1]] += int(digits)
    return result
