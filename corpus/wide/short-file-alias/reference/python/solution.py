def clean(text):
    return "".join(c for c in text.upper() if c.isalnum())


def short_alias(name, taken):
    stem, extension = name.rsplit(".", 1) if "." in name else (name, "")
    stem = clean(stem) or "FILE"
    extension = clean(extension)[:3]
    suffix = "." + extension if extension else ""
    if len(stem) <= 8 and stem + suffix == name.upper() and stem + suffix not in taken:
        return stem + suffix
    number = 1
    while True:
        tail = f"~{number}"
        alias = stem[: 8 - len(tail)] + tail + suffix
        if alias not in taken:
            return alias
        number += 1
