load("folding.star", "split_pairs")


def read_name(written):
    if not written or not all([char.isalnum() or char == "-" for char in written.elems()]):
        fail("bad name")
    return written.upper()


def add_items(options, name, items):
    for item in items:
        if item not in options.setdefault(name, []):
            options[name].append(item)


def split_head(line):
    """The comma-separated items of each part before the value, and the value as written."""
    parts = [[""]]
    quoted = False
    for at, char in enumerate(line.elems()):
        if char == '"':
            quoted = not quoted
        elif quoted or char not in ":;,":
            parts[-1][-1] += char
        elif char == ",":
            parts[-1].append("")
        elif char == ";":
            parts.append([""])
        else:
            return (parts, line[at + 1 :])
    fail("no colon")


def parse_property(line):
    parts, written = split_head(line)
    options = {}
    for part in parts[1:]:
        key, equals, first = part[0].partition("=")
        if not equals:
            fail("an option has no items")
        name = read_name(key)
        add_items(options, name, [item.lower() if name == "TYPE" else item for item in [first] + part[1:]])
    value = "".join(["\n" if unit.lower() == "\\n" else unit[-1] for unit in split_pairs(written)])
    return {"name": read_name(",".join(parts[0])), "options": options, "value": value}


def format_property(entry):
    head = entry["name"]
    for name, items in sorted(entry["options"].items()):
        written = ['"' + item + '"' if any([char in ";:," for char in item.elems()]) else item for item in items]
        head += ";" + name + "=" + ",".join(written)
    value = "".join(["\\" + char if char in "\\;," else char for char in entry["value"].elems()])
    return head + ":" + value.replace("\n", "\\n")
