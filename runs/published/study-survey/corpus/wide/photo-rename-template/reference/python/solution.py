def photo_name(template, tags, number):
    name = ""
    rest = template
    while rest:
        if rest[0] == "#":
            after = rest.lstrip("#")
            name += str(number).zfill(len(rest) - len(after))
            rest = after
        elif rest[0] == "<":
            tag, closed, rest = rest[1:].partition(">")
            if not closed or tag not in tags:
                raise ValueError("bad tag")
            name += tags[tag].replace(" ", "_")
        else:
            name += rest[0]
            rest = rest[1:]
    return name
