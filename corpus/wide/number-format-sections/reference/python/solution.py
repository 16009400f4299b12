def show_number(value, picture):
    sections = picture.split(";")
    section, sign = sections[0], ""
    if value < 0:
        section, sign = (sections[1], "") if len(sections) == 2 else (section, "-")
    digits = str(abs(value)) if value else ""
    places = section.count("0") + section.count("#")
    shown = ""
    for c in reversed(section):
        if c not in "0#":
            shown = c + shown
            continue
        places -= 1
        if digits:
            shown = (digits[-1] if places else digits) + shown
            digits = digits[:-1]
        elif c == "0":
            shown = "0" + shown
    return sign + shown
