def shorten_path(location: str, width: int) -> str:
    if width < 4:
        raise ValueError("width is below 4")
    parts = location.split("/")
    forms = [location]
    for at in range(2, len(parts)):
        forms.append("/".join([parts[0], "...", *parts[at:]]))
    forms.append(".../" + parts[-1])
    for form in forms:
        if len(form) <= width:
            return form
    return "..." + location[3 - width :]
