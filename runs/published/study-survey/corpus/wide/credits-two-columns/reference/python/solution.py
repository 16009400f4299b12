def credit_lines(credits):
    names = {}
    for job, name in credits:
        if name not in names.setdefault(job, []):
            names[job].append(name)
    lines = []
    several_before = False
    for job, people in names.items():
        several = len(people) > 1
        if lines and (several or several_before):
            lines.append("")
        for at, name in enumerate(people):
            label = "" if at else job
            lines.append(label.rjust(max(map(len, names))) + "  " + name.upper())
        several_before = several
    return lines
