def render_date(pattern, moment, months):
    name = months[moment["month"] - 1]
    fields = {"MMM": name[:3], "MMMM": name, "y": str(moment["year"]), "yy": str(moment["year"])[2:]}
    for letter, number in (("d", moment["day"]), ("M", moment["month"])):
        fields[letter] = str(number)
        fields[letter * 2] = f"{number:02d}"
    text = ""
    while pattern:
        if pattern[0] == "'":
            literal, quote, pattern = pattern[1:].partition("'")
            if not quote:
                raise ValueError("open quote")
            text += literal
            continue
        rest = pattern.lstrip(pattern[0])
        run = pattern[: len(pattern) - len(rest)]
        if run.isalpha() and run not in fields:
            raise ValueError("unknown field")
        text += fields.get(run, run)
        pattern = rest
    return text
