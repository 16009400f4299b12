def slots(text):
    found = set()
    pending = False
    for c in text:
        if pending and c.isdigit():
            found.add(c)
        pending = c == "%" and not pending
    return found


def audit_catalog(source, translated):
    lines = []
    for key in sorted(set(source) | set(translated)):
        if key not in source:
            lines.append(f"{key}: obsolete")
        elif not translated.get(key):
            lines.append(f"{key}: untranslated")
        else:
            wanted = slots(source[key])
            for digit in sorted(wanted ^ slots(translated[key])):
                lines.append(f"{key}: {'lost' if digit in wanted else 'extra'} %{digit}")
    return lines
